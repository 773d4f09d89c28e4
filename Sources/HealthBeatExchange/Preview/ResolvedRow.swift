import HealthBeatModel
import Platform

/// A row whose date and unit have been settled, so that it is a valid weigh-in. It may still turn
/// out to be a duplicate.
struct ResolvedRow: Sendable {
  let id: EntryID
  let weighIn: WeighIn
  /// A number that all the rows of one file share.
  let fileNumber: Int
  /// Whether the id came from the file, which is so only in our own exports.
  let hasIDFromFile: Bool

  /// Returns nil if the row has no weight in the chosen column.
  init?(
    _ row: ParsedRow, weight cell: WeightCell, fileNumber: Int, decision: TableDecision,
    options: ImportOptions
  ) throws(ImportProblem) {
    if case .unreadable(let problem) = cell { throw problem }
    guard let writtenWeight = cell.weight else { return nil }

    let writtenDate = row.moment.date
    guard let day = writtenDate.date(in: decision.dateOrder, thisYear: options.today.year) else {
      throw ImportProblem(.notADate, in: writtenDate.text)
    }
    let statedMoment = row.moment.asStated(on: day)
    let moment =
      row.moment.needsLocalZone
      ? options.zone.moment(unixSeconds: statedMoment.unixSeconds) : statedMoment
    guard (try? moment.checked(today: options.today)) != nil else {
      throw ImportProblem(.dateOutOfRange, in: day.description)
    }

    do {
      let weight = try writtenWeight.weight(defaultUnit: decision.unit)
      let fat = try row.fat?.bodyFat(of: weight, defaultUnit: writtenWeight.unit ?? decision.unit)
      // The id is made from the moment as stated, so that computers in different zones agree on it.
      id = row.id ?? EntryID(importing: weight, at: statedMoment)
      weighIn = WeighIn(moment: moment, weight: weight, bodyFat: fat, note: row.note)
    } catch {
      throw ImportProblem(error, in: writtenWeight.text)
    }
    self.fileNumber = fileNumber
    hasIDFromFile = row.id != nil
  }
}
