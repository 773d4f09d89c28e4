import HealthBeatModel
import Platform

/// A row that has been read in full, and may yet be a duplicate.
struct Candidate: Sendable {
  let row: ImportRow
  /// The same for rows of one file.
  let file: Int
  /// A row of our own export is matched by its id alone.
  let hasOwnID: Bool

  /// None where the chosen column is empty.
  init?(
    _ reading: Reading, _ cell: WeightCell, file: Int, answer: Answers.Answer,
    options: ImportOptions
  ) throws(Problem) {
    if case .unreadable(let problem) = cell { throw problem }
    guard let written = cell.weight else { return nil }
    let date = reading.moment.date
    guard let day = date.date(in: answer.dateOrder, thisYear: options.today.year) else {
      throw Problem(.notADate, in: date.text)
    }
    let stated = reading.moment.stated(on: day)
    let isInstant = reading.moment.clock?.zone == .utc && reading.moment.shift == nil
    let moment = isInstant ? options.zone.moment(unixSeconds: stated.unixSeconds) : stated
    guard (try? moment.checked(today: options.today)) != nil else {
      throw Problem(.dateOutOfRange, in: day.description)
    }
    do {
      let weight = try written.weight(fallback: answer.unit)
      let fat = try reading.fat?.bodyFat(of: weight, fallback: written.unit ?? answer.unit)
      row = (
        reading.id ?? EntryID(importing: weight, at: stated),
        WeighIn(moment: moment, weight: weight, bodyFat: fat, note: reading.note)
      )
    } catch {
      throw Problem(error, in: written.text)
    }
    (self.file, hasOwnID) = (file, reading.id != nil)
  }
}
