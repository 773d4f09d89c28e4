import HealthBeatModel

/// Collects measurements and events for a test's diary. Days are counted from 1 January 2026, as
/// those of `dailyHistory` are.
package struct MadeUpRecords {
  package static let firstDay = day("2026-01-01")

  private var measurements: [Saved<Measurement>] = []
  private var events: [Saved<DiaryEvent>] = []

  package init() {}

  /// Adds a value for each day, in the kind's metric unit unless another is given.
  package mutating func measure(
    _ kind: MeasurementKind, _ values: [(day: Int, value: Double)],
    in unit: MeasurementUnit? = nil, with weighIn: EntryID? = nil
  ) throws {
    for (day, value) in values {
      let measurement = try Measurement(
        kind, thousandths: roundedThousandths(value), unit: unit ?? kind.metricUnit,
        at: Moment(date: Self.firstDay + day), weighIn: weighIn)
      measurements.append(Saved(id: nextID, value: measurement))
    }
  }

  package mutating func add(
    _ kind: DiaryEvent.Kind, _ label: String, on days: some Sequence<Int>, until: Int? = nil,
    amount: String? = nil
  ) throws {
    for day in days {
      let event = try DiaryEvent(
        kind, label: label, at: Moment(date: Self.firstDay + day),
        until: until.map { Self.firstDay + $0 }, amount: amount)
      events.append(Saved(id: nextID, value: event))
    }
  }

  package func diary(
    beside history: History = History(), unit: WeightUnit = .kilograms, height: String? = nil
  ) -> Diary {
    var settings = Settings()
    settings[.height] = height
    let records = Records(measurements: measurements, events: events, beside: history)
    return Diary(history: history, settings: settings, records: records, localeUnit: unit)
  }

  private var nextID: RecordID { RecordID(bits: Int64(measurements.count + events.count + 1)) }
}
