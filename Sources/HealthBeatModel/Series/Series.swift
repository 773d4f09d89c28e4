/// The readings of one kind in a diary, oldest first, with the line that smooths them. The graph,
/// the report and the table export are all made from this.
///
/// A "value" is a number in the series' unit. A "day" is a day number with the time of day as its
/// fraction. An "index" counts the readings from the oldest.
package struct Series: Sendable {
  /// What the values count.
  package enum Unit: Equatable, Sendable {
    /// The weight's unit. With stones, the values are pounds.
    case weight(WeightUnit)
    case other(MeasurementUnit)
  }

  /// What a reading was taken from.
  package enum Source: Equatable, Sendable {
    case weighIn(Entry)
    case measurement(Saved<Measurement>)
  }

  private static let mostDecimals = 3

  package let kind: SeriesKind
  package private(set) var unit = Unit.other(.level)
  /// The decimals of a computed value, such as an average. A weight is rounded by `Figure` instead.
  package private(set) var decimals = 1
  package private(set) var days: [Double] = []
  package private(set) var values: [Double] = []
  /// It is empty until there are readings on three days.
  package private(set) var line = SmoothedLine()

  let diary: Diary
  /// Where each reading is in the history, or among the measurements. It stays empty for the
  /// weight, because every weigh-in has one.
  private var sourceIndices: [Int] = []

  package init(_ kind: SeriesKind, of diary: Diary) {
    self.kind = kind
    self.diary = diary
    switch kind {
    case .weight: addWeights()
    case .bodyFat: addBodyFat(in: .percent) { _, percent in percent }
    case .fatMass: addMass { percent in percent / 100 }
    case .leanMass: addMass { percent in 1 - percent / 100 }
    case .waistToHeight: addWaistToHeight()
    case .measurement(let measured): addMeasurements(of: measured)
    }
    line =
      kind == .weight
      ? SmoothedLine(diary.trend, kilogramsPerUnit: kilogramsPerUnit)
      : SmoothedLine(smoothing: values, onDays: days)
  }

  package var count: Int { days.count }

  /// The days from the first reading's to the last one's. Nil if there is none.
  package var dates: ClosedRange<LocalDate>? {
    days.isEmpty ? nil : date(at: 0)...date(at: count - 1)
  }

  /// The kilograms in a value of 1, for the weight. It is 1 for any other series.
  package var kilogramsPerUnit: Double {
    if case .weight(let weightUnit) = unit { weightUnit.kilogramsPerStoredUnit } else { 1 }
  }

  package func date(at index: Int) -> LocalDate { LocalDate(containing: days[index]) }

  package func source(at index: Int) -> Source {
    if kind == .weight { return .weighIn(diary.history[index]) }
    let position = sourceIndices[index]
    return kind.comesFromWeighIns
      ? .weighIn(diary.history[position]) : .measurement(diary.records.measurements[position])
  }

  package func moment(at index: Int) -> Moment {
    switch source(at: index) {
    case .weighIn(let entry): entry.moment
    case .measurement(let saved): saved.value.moment
    }
  }

  /// Finds the reading of a weigh-in or a measurement by its id, so it may have been edited since.
  package func index(of source: Source) -> Int? {
    switch source {
    case .weighIn(let entry):
      guard kind.comesFromWeighIns, let position = diary.history.index(of: entry.id) else {
        return nil
      }
      return kind == .weight ? position : sourceIndices.lastIndex(of: position)
    case .measurement(let saved):
      guard !kind.comesFromWeighIns else { return nil }
      return sourceIndices.lastIndex { diary.records.measurements[$0].id == saved.id }
    }
  }

  /// The readings whose weigh-ins have a note.
  package var indicesWithNotes: [Int] {
    guard kind.comesFromWeighIns else { return [] }
    return days.indices.filter {
      diary.history[kind == .weight ? $0 : sourceIndices[$0]].weighIn.note != nil
    }
  }

  package func indices(on dates: ClosedRange<LocalDate>) -> Range<Int> {
    let start = days.partitionPoint { $0 >= Double(dates.lowerBound.dayNumber) }
    let end = days.partitionPoint { $0 >= Double(dates.upperBound.dayNumber + 1) }
    return start..<end
  }

  /// The lowest and the highest reading on some days. Nil if there is none.
  package func range(on dates: ClosedRange<LocalDate>) -> ClosedRange<Double>? {
    let readings = values[indices(on: dates)]
    guard let lowest = readings.min(), let highest = readings.max() else { return nil }
    return lowest...highest
  }

  /// A reading as it is shown, in thousandths of the unit. One that was typed in that unit keeps
  /// all its decimals, and one that was converted or computed is rounded.
  package func thousandths(at index: Int) -> Int {
    switch (source(at: index), unit) {
    case (.weighIn(let entry), .weight(let weightUnit)):
      entry.weight.figure(in: weightUnit.storedUnit).thousandths
    case (.weighIn, _) where kind == .bodyFat:
      roundedThousandths(values[index])
    case (.measurement(let saved), .other(let shownUnit)) where saved.value.unit == shownUnit:
      saved.value.thousandths
    default:
      roundedThousandths(values[index], step: Self.step(decimals: decimals))
    }
  }

  /// The thousandths in the last digit of a number with this many decimals.
  package static func step(decimals: Int) -> Int {
    [1000, 100, 10, 1][decimals.clamped(to: 0...mostDecimals)]
  }

  // MARK: Collecting the readings

  private mutating func addWeights() {
    // Nobody weighs a baby in stones, so its values are plain pounds.
    let isSmall = diary.history.last?.weight.figure(in: diary.unit).isFine ?? false
    unit = .weight(isSmall ? diary.unit.storedUnit : diary.unit)
    let divisor = kilogramsPerUnit
    days.reserveCapacity(diary.history.count)
    values.reserveCapacity(diary.history.count)
    for entry in diary.history {
      days.append(entry.moment.dayWithFraction)
      values.append(entry.weight.kilograms / divisor)
    }
  }

  private mutating func addBodyFat(
    in shownUnit: MeasurementUnit, value: (_ kilograms: Double, _ percent: Double) -> Double
  ) {
    unit = .other(shownUnit)
    for (position, entry) in diary.history.enumerated() {
      guard let percent = entry.weighIn.bodyFat?.percent else { continue }
      add(value(entry.weight.kilograms, percent), at: entry.moment, from: position)
    }
  }

  /// `share` gives the part of the weight that counts, from the body fat.
  private mutating func addMass(share: (_ percent: Double) -> Double) {
    let shownUnit: MeasurementUnit = diary.unit == .kilograms ? .kilograms : .pounds
    if let latest = diary.history.last, latest.weight.kilograms < Weight.smallBodyKilograms {
      decimals = 2
    }
    addBodyFat(in: shownUnit) { kilograms, percent in
      kilograms * share(percent) / shownUnit.metricSize
    }
  }

  private mutating func addWaistToHeight() {
    decimals = Self.mostDecimals
    guard let height = diary.settings.height else { return }
    for (position, saved) in diary.records.measurements.enumerated()
    where saved.value.kind == .waist {
      add(saved.value.metricValue / height.centimetres, at: saved.value.moment, from: position)
    }
  }

  /// Computed values get as many decimals as the user types.
  private mutating func addMeasurements(of measured: MeasurementKind) {
    let shownUnit = diary.records.unit(of: measured, beside: diary.unit)
    unit = .other(shownUnit)
    for (position, saved) in diary.records.measurements.enumerated()
    where saved.value.kind == measured {
      let measurement = saved.value
      guard measurement.unit == shownUnit else {
        add(measurement.metricValue / shownUnit.metricSize, at: measurement.moment, from: position)
        continue
      }
      add(measurement.value, at: measurement.moment, from: position)
      while !measurement.thousandths.isMultiple(of: Self.step(decimals: decimals)) { decimals += 1 }
    }
  }

  private mutating func add(_ value: Double, at moment: Moment, from position: Int) {
    days.append(moment.dayWithFraction)
    values.append(value)
    sourceIndices.append(position)
  }
}

extension Moment {
  /// The day number, with the time of day as its fraction.
  package var dayWithFraction: Double {
    Double(date.dayNumber) + Double(time?.secondOfDay ?? 0) / Double(LocalTime.secondsPerDay)
  }
}

extension LocalDate {
  /// The date of a day number that has a fraction.
  package init(containing day: Double) { self.init(dayNumber: Int(day.rounded(.down))) }
}
