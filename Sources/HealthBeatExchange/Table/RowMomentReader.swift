import HealthBeatModel

/// Reads the date and time of each row of one table, from however many columns they take.
struct RowMomentReader {
  private let roles: ColumnRoles
  private let rules: CellRules
  /// Some tables put a date alone on a row, and only times in the rows below. This is that date.
  private var dateOfGroup: WrittenDate?

  init(roles: ColumnRoles, rules: CellRules) {
    self.roles = roles
    self.rules = rules
  }

  /// Reads the date column, which may hold a time too. Call it for the rows in their order.
  mutating func readDateCell(of row: TableRow) throws(ImportProblem) -> WrittenMoment {
    var text = row[roles.date]
    if let columns = roles.yearAndMonth {
      text = "\(row[columns.year]) \(row[columns.month]) \(text)"
    }
    if let moment = WrittenMoment(text, order: rules.dateOrder) ?? WrittenMoment(number: text) {
      let isDateAlone = moment.clock == nil && row[roles.weights.first?.index].isEmpty
      dateOfGroup = isDateAlone ? moment.date : nil
      return moment
    }
    if let dateOfGroup, text.contains(":") {
      guard let clock = WrittenTime(text) else { throw ImportProblem(.notATime, in: text) }
      return WrittenMoment(date: dateOfGroup, clock: clock)
    }
    dateOfGroup = nil
    throw text.isEmpty ? .noDate : ImportProblem(.notADate, in: text)
  }

  /// Completes what the date column said with the row's time, am or pm, and UTC offset.
  func addingTimeColumns(
    of row: TableRow, to dateCell: WrittenMoment
  ) throws(ImportProblem) -> WrittenMoment {
    guard var clock = try timeCell(of: row) ?? dateCell.clock else { return dateCell }
    var moment = dateCell

    if let column = roles.halfOfDay, let half = HalfOfDay(row[column]) {
      guard let time = half.apply(to: clock.time) else {
        throw ImportProblem(.notATime, in: row[column])
      }
      clock.time = time
    }
    if rules.timesAreUTC, clock.zone == .unstated || clock.zone == .zeroOffset { clock.zone = .utc }

    let offsetText = row[roles.utcOffset]
    if !offsetText.isPlaceholder {
      guard let zone = WrittenZone(offsetText) else {
        throw ImportProblem(.notATime, in: offsetText)
      }
      if clock.zone == .utc, case .offset(let offset) = zone {
        moment.localOffset = offset
      } else if clock.zone == .unstated {
        clock.zone = zone
      }
    }
    moment.clock = clock
    return moment
  }

  /// Returns nil if there is no time column, or if the row leaves it empty.
  private func timeCell(of row: TableRow) throws(ImportProblem) -> WrittenTime? {
    let text = row[roles.time]
    guard !text.isPlaceholder else { return nil }
    let fromFraction = roles.timesAreFractions ? WrittenTime(fractionOfDay: text) : nil
    guard let time = fromFraction ?? WrittenTime(text) ?? WrittenMoment(text)?.clock else {
      throw ImportProblem(.notATime, in: text)
    }
    return time
  }
}
