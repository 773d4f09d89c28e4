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

  /// Returns nil if the row has no usable weight. Cells that are left out are added to `problems`.
  init?(
    _ row: ParsedRow, fileNumber: Int, decision: TableDecision, options: ImportOptions,
    problems: inout [LineProblem]
  ) throws(ImportProblem) {
    let writtenDate = row.moment.date
    guard let day = writtenDate.date(in: decision.dateOrder, thisYear: options.today.year) else {
      throw ImportProblem(.notADate, in: writtenDate.text)
    }
    let moment = row.moment.local(on: day, in: options.zone)
    guard (try? moment.checked(today: options.today)) != nil else {
      throw ImportProblem(.dateOutOfRange, in: day.description)
    }

    let values = row.values(defaultUnit: decision.unit, at: moment)
    for problem in values.problems { problems.append(problem.at(line: row.line)) }
    guard let weight = values.weight else { return nil }
    // The id is made from the moment as stated, so that computers in different zones agree on it.
    id = row.id ?? EntryID(importing: weight, at: row.moment.asStated(on: day))
    weighIn = WeighIn(moment: moment, weight: weight, bodyFat: values.bodyFat, note: row.note)
    self.fileNumber = fileNumber
    hasIDFromFile = row.id != nil
  }
}
