import HealthBeatModel
import Platform

/// A row whose date and unit have been settled, so that it is a valid weigh-in. It may still turn
/// out to be a duplicate.
struct ResolvedRow: Sendable {
  let id: EntryID
  let weighIn: WeighIn
  let measurements: [Measurement]
  /// Whose row it is, if the file says so.
  let person: String?
  /// A number that all the rows of one file share.
  let fileNumber: Int
  /// Whether the id came from the file, which is so only in our own exports.
  let hasIDFromFile: Bool
}

/// A measurement in a row that has no weight.
struct ResolvedMeasurement: Sendable {
  let measurement: Measurement
  /// The moment as the file states it, before any change of zone.
  let statedMoment: Moment
  let person: String?
}

/// Everything that could be read in an import's files, whether or not a diary has it already.
struct ResolvedRows: Sendable {
  var weighIns: [ResolvedRow] = []
  var measurements: [ResolvedMeasurement] = []
  /// The records of our own JSON export.
  var records: [ImportRecord] = []

  /// Adds what a row holds, and returns the reasons for leaving out any of it.
  mutating func add(
    _ row: ParsedRow, fileNumber: Int, decision: TableDecision, options: ImportOptions
  ) -> [ImportProblem] {
    let writtenDate = row.moment.date
    guard let day = writtenDate.date(in: decision.dateOrder, thisYear: options.today.year) else {
      return [ImportProblem(.notADate, in: writtenDate.text)]
    }
    let moment = row.moment.local(on: day, in: options.zone)
    guard (try? moment.checked(today: options.today)) != nil else {
      return [ImportProblem(.dateOutOfRange, in: day.description)]
    }

    // Ids are made from the moment as stated, so that computers in different zones agree on them.
    let statedMoment = row.moment.asStated(on: day)
    let values = row.values(defaultUnit: decision.unit, at: moment)
    if let weight = values.weight {
      let weighIn = WeighIn(moment: moment, weight: weight, bodyFat: values.bodyFat, note: row.note)
      weighIns.append(
        ResolvedRow(
          id: row.id ?? EntryID(importing: weight, at: statedMoment), weighIn: weighIn,
          measurements: values.measurements, person: row.person, fileNumber: fileNumber,
          hasIDFromFile: row.id != nil))
    } else {
      measurements += values.measurements.map {
        ResolvedMeasurement(measurement: $0, statedMoment: statedMoment, person: row.person)
      }
    }
    return values.problems
  }
}
