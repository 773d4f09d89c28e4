import HealthBeatModel

/// One table, or one app's file, as it is written. Its unit, date order and column may be open.
struct Document: Sendable {
  /// A column that could be the weigh-ins, with a cell for each reading.
  struct Series: Sendable {
    var column = ImportColumn(number: 1, heading: "weight")
    var cells: [WeightCell] = []
  }

  /// The path, and after it the archive's member or the workbook's sheet.
  let file: String
  /// None for a home-made table.
  var app: String?
  var readings: [Reading] = []
  /// The likeliest first.
  var series = [Series()]
  var isWeightCertain = true
  /// Whether the file itself says that these are weights.
  var namesWeights = true
  /// The columns that are not kept unless chosen as the weight.
  var spareColumns: [ImportColumn] = []
  var dateOrder = DateOrderEvidence()
  /// What the app is known to use where it states no unit.
  var usualUnit: WeightUnit?
  var settings: Settings?
  var problems: [Problem] = []

  init(file: String, app: String?) { (self.file, self.app) = (file, app) }

  /// Whether there is anything to import, or a reason to give for each row that is not.
  var hasContent: Bool {
    !readings.isEmpty || app == TableFormat.healthBeat.name
      || (!series.isEmpty && !problems.isEmpty)
  }

  mutating func add(_ reading: Reading, weights: [WeightCell]) {
    readings.append(reading)
    for (index, cell) in weights.enumerated() { series[index].cells.append(cell) }
  }

  /// Adds a record of a format that has one weight, or notes why it cannot be read.
  mutating func add(line: Int, weight: WeightCell, meter: Meter, _ read: () throws -> Reading)
    throws
  {
    guard weight != .missing else { return }
    do {
      add(try read(), weights: [weight])
    } catch let problem as Problem {
      problems.append(problem.at(line: line))
      return try meter.countProblem()
    }
    try meter.countRow()
  }
}

/// A row, apart from its weight.
struct Reading: Sendable {
  let line: Int
  var moment: WrittenMoment
  var fat: WrittenFat?
  var note: String?
  /// Only our own exports have one.
  var id: EntryID?
}

enum WeightCell: Equatable, Sendable {
  case missing
  case weight(WrittenWeight)
  indirect case unreadable(Problem)

  /// `step` is what the number is rounded to, in millionths.
  init(_ text: String, unit: MassUnit?, step: Int = 1) {
    do {
      var weight = try WrittenWeight(text, unit: unit)
      weight?.round(to: step)
      self = weight.map(Self.weight) ?? .missing
    } catch {
      self = .unreadable(Problem(error, in: text))
    }
  }

  var weight: WrittenWeight? {
    guard case .weight(let weight) = self else { return nil }
    return weight
  }
}

extension WrittenWeight {
  fileprivate mutating func round(to step: Int) {
    millionths = (millionths + step / 2) / step * step
  }
}
