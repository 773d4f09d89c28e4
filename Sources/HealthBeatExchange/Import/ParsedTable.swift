import HealthBeatModel

/// The weigh-ins of one table, or of one app's XML or JSON file, as the file writes them. Their
/// unit, the order of their dates and the column that holds the weight may still be undecided.
struct ParsedTable: Sendable {
  /// A column that could hold the weights. It has one cell for each of the table's rows.
  struct WeightCandidate: Sendable {
    var column = ImportColumn(number: 1, heading: "weight")
    var cells: [WeightCell] = []
  }

  /// The file's path, followed by the name of the archive's member or the workbook's sheet.
  let file: String
  /// The name of the app that wrote the file. It is nil for a home-made table.
  var app: String?
  var rows: [ParsedRow] = []
  /// The likeliest column comes first. A file that is not a table has exactly one.
  var weightCandidates = [WeightCandidate()]
  /// Whether the first candidate can be used without asking.
  var isWeightColumnCertain = true
  /// Whether the file says that it holds weights, by a heading or by being a known app's.
  var namesWeights = true
  /// The columns that are not imported, unless one is chosen as the weight.
  var unusedColumns: [ImportColumn] = []
  var dateOrderEvidence = DateOrderEvidence()
  /// The unit to suggest if the file states none, for an app that is known to prefer one.
  var usualUnit: WeightUnit?
  /// The diary's settings, which only our own JSON export has.
  var settings: Settings?
  /// The encoding in which a text file was read. It is nil if the text is all ASCII, and for XML
  /// and workbooks, which state their own.
  var encoding: TextEncoding?
  /// The rows that could not be read.
  var problems: [LineProblem] = []

  init(file: String, app: String?) {
    self.file = file
    self.app = app
  }

  /// Whether there is anything to import or to report. An export of an empty diary counts too.
  var hasContent: Bool {
    let hasUnreadableWeighIns = !weightCandidates.isEmpty && !problems.isEmpty
    return !rows.isEmpty || hasUnreadableWeighIns || app == AppFormat.healthBeat.name
  }

  /// Adds a row, with its cell in each of the weight candidates.
  mutating func add(_ row: ParsedRow, weights: [WeightCell]) {
    rows.append(row)
    for (index, cell) in weights.enumerated() { weightCandidates[index].cells.append(cell) }
  }

  /// Adds an XML or JSON record, unless its weight is missing. `parse` gives the rest of the
  /// record. If it throws an `ImportProblem`, the record is noted as unreadable.
  mutating func addRecord(
    line: Int, weight: WeightCell, limits: LimitCounter, parse: () throws -> ParsedRow
  ) throws {
    guard weight != .missing else { return }
    do {
      add(try parse(), weights: [weight])
    } catch let problem as ImportProblem {
      problems.append(problem.at(line: line))
      try limits.countOtherRow()
      return
    }
    try limits.countWeighIn()
  }
}

/// A row as its file writes it, apart from its weight.
struct ParsedRow: Sendable {
  let line: Int
  var moment: WrittenMoment
  var fat: WrittenFat?
  var note: String?
  /// The entry's id, which only our own exports have.
  var id: EntryID?
}

/// What a cell in a column of weights holds.
enum WeightCell: Equatable, Sendable {
  case missing
  case weight(WrittenWeight)
  indirect case unreadable(ImportProblem)

  /// Parses a cell. `unit` applies if the cell names none. The number is rounded to a multiple of
  /// `roundingMillionths`.
  init(_ text: String, unit: WrittenUnit?, roundingMillionths step: Int = 1) {
    do {
      guard var weight = try WrittenWeight(text, unit: unit) else {
        self = .missing
        return
      }
      weight.millionths = weight.millionths.dividedRounding(by: step) * step
      self = .weight(weight)
    } catch {
      self = .unreadable(ImportProblem(error, in: text))
    }
  }

  var weight: WrittenWeight? {
    guard case .weight(let weight) = self else { return nil }
    return weight
  }
}
