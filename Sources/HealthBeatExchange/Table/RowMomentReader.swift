import HealthBeatModel
import Platform

/// Reads the date and time of each row of one table, from however many columns they take.
struct RowMomentReader {
  let dateIndex: Int?
  private let timeIndex: Int?
  private let yearIndex: Int?
  private let monthIndex: Int?
  private let halfOfDayIndex: Int?
  private let offsetIndex: Int?
  private let rules: CellRules
  /// Whether the time column holds a spreadsheet's fractions of a day, such as 0.5 for noon.
  private let timesAreFractions: Bool
  /// Whether the dates are like `14 March`, with no year.
  private let lacksYears: Bool
  /// Whether the dates are like `020325`. A spreadsheet drops the zero at the start of those.
  private let hasSixDigits: Bool
  /// Whether every date is midnight in UTC, which is how programs write a date as an instant.
  private let hasOnlyMidnights: Bool
  /// Some tables put a date alone on a row, and only times in the rows below. This is that date.
  private var dateOfGroup: WrittenDate?

  init(columns: [Column], rules: CellRules) {
    let date = columns[.date]
    dateIndex = date?.index
    timeIndex = columns[.time]?.index
    yearIndex = columns[.year]?.index
    monthIndex = columns[.month]?.index
    halfOfDayIndex = columns[.halfOfDay]?.index
    offsetIndex = columns[.utcOffset]?.index
    self.rules = rules
    timesAreFractions = columns[.time]?.isMostly { WrittenTime(fractionOfDay: $0) != nil } == true
    lacksYears = date?.isMostly { WrittenDate(withoutYear: $0) != nil } == true
    hasSixDigits = date?.values.contains { WrittenDate(sixDigits: $0) != nil } == true
    let clocks = (date?.values ?? []).lazy.compactMap {
      WrittenMoment($0) ?? WrittenMoment(number: $0)
    }.compactMap(\.clock)
    hasOnlyMidnights =
      timeIndex == nil && offsetIndex == nil && !clocks.isEmpty
      && clocks.allSatisfy(\.isMidnightInUTC)
  }

  /// Reads the date column, which may hold a time too. Call it for the rows in their order.
  mutating func readDateCell(of row: TableRow, hasValues: Bool) throws(ImportProblem)
    -> WrittenMoment
  {
    let text = dateText(of: row)
    if var moment = WrittenMoment(text, order: rules.dateOrder) ?? unusualMoment(text, in: row) {
      dateOfGroup = moment.clock == nil && !hasValues ? moment.date : nil
      moment.meansWholeDay = hasOnlyMidnights && moment.clock?.isMidnightInUTC == true
      return moment
    }
    if let dateOfGroup, text.contains(":") {
      guard let clock = WrittenTime(text) else { throw ImportProblem(.notATime, in: text) }
      return WrittenMoment(date: dateOfGroup, clock: clock)
    }
    dateOfGroup = nil
    throw text.isEmpty ? .noDate : ImportProblem(.notADate, in: text)
  }

  private func dateText(of row: TableRow) -> String {
    let text = row[dateIndex]
    if monthIndex != nil {
      return "\(row[yearIndex]) \(row[monthIndex]) \(text)".stripped
    }
    return hasSixDigits && text.utf8.count == 5 && Int(text) != nil ? "0" + text : text
  }

  /// Reads the spellings that are dates only because they stand in a column of dates.
  private func unusualMoment(_ text: String, in row: TableRow) -> WrittenMoment? {
    guard lacksYears, let date = WrittenDate(withoutYear: text) else {
      return WrittenMoment(number: text)
    }
    guard yearIndex != nil else { return WrittenMoment(date: date) }
    return Int(row[yearIndex]).flatMap(date.inYear).map { WrittenMoment(date: $0) }
  }

  /// Completes what the date column said with the row's time, am or pm, and UTC offset.
  func addingTimeColumns(
    of row: TableRow, to dateCell: WrittenMoment
  ) throws(ImportProblem) -> WrittenMoment {
    guard var clock = try timeCell(of: row) ?? dateCell.clock else { return dateCell }
    var moment = dateCell

    if let halfOfDayIndex, let half = HalfOfDay(row[halfOfDayIndex]) {
      guard let time = half.apply(to: clock.time) else {
        throw ImportProblem(.notATime, in: row[halfOfDayIndex])
      }
      clock.time = time
    }
    if rules.timesAreUTC, clock.zone == .unstated || clock.zone == .zeroOffset { clock.zone = .utc }

    let offsetText = row[offsetIndex]
    if offsetText.isPlaceholder {
      // The zone stays as the date and the time gave it.
    } else if let zone = WrittenZone(offsetText) {
      if clock.zone == .utc, case .offset(let offset) = zone {
        moment.localOffset = offset
      } else if clock.zone == .unstated {
        clock.zone = zone
      }
    } else if let offset = Self.offset(ofLocalStamp: row[dateIndex], fromInstant: offsetText) {
      clock.zone = .offset(offset)
    } else {
      throw ImportProblem(.notATime, in: offsetText)
    }
    moment.clock = clock
    return moment
  }

  /// Returns nil if there is no time column, or if the row leaves it empty.
  private func timeCell(of row: TableRow) throws(ImportProblem) -> WrittenTime? {
    let text = row[timeIndex]
    guard !text.isPlaceholder, text != rules.timeMeaningNone else { return nil }
    let fromFraction = timesAreFractions ? WrittenTime(fractionOfDay: text) : nil
    guard let time = fromFraction ?? WrittenTime(text) ?? WrittenMoment(text)?.clock else {
      throw ImportProblem(.notATime, in: text)
    }
    return time
  }

  /// Garmin gives the local time and the instant, both as Unix time. Their difference is the offset.
  private static func offset(ofLocalStamp local: String, fromInstant instant: String) -> UTCOffset?
  {
    func seconds(_ stamp: String) -> Int? {
      guard let moment = WrittenMoment(number: stamp), moment.clock?.zone == .utc,
        let day = moment.date.approximateDate(in: .yearFirst)
      else { return nil }
      return moment.asStated(on: day).unixSeconds
    }
    guard let local = seconds(local), let instant = seconds(instant) else { return nil }
    return UTCOffset(minutes: Int((Double(local - instant) / 60).rounded()))
  }
}
