extension RoleGuess {
  /// Gives the role of the date to one of a table's columns, and to those that repeat it further
  /// right, as in `date,weight,date,weight`.
  static func findDates(in columns: inout [Column]) {
    guard let first = likeliestDate(among: columns.filter { $0.role == nil }) else { return }
    columns[first.index].role = .date

    func headingAfter(_ column: Column) -> ColumnHeading? {
      columns.dropFirst(column.index + 1).first?.heading
    }
    var previous = first
    for column in columns[first.index...] where column.index > previous.index + 1 {
      let repeatsHeading =
        column.heading.key == first.heading.key
        || (headingAfter(column)?.meaning == .weight && headingAfter(first)?.meaning == .weight
          && !column.heading.has(.bookkeeping))
      let hasValues = headingAfter(column) != nil || first.index > 0
      let holdsDates = column.meaning == .date || column.isMostly(isDate)
      guard column.role == nil, repeatsHeading, hasValues, holdsDates else { continue }
      columns[column.index].role = .date
      previous = column
    }
  }

  private static func isDate(_ text: String) -> Bool { WrittenMoment(text) != nil }

  private static func likeliestDate(among columns: [Column]) -> Column? {
    func isNumericDate(_ text: String) -> Bool { WrittenMoment(number: text) != nil }
    func holdsDates(_ column: Column) -> Bool {
      // One date is enough under a heading that says so.
      guard column.heading.isDateOrTime else { return column.isMostly(isDate) }
      return column.values.contains { isDate($0) || isNumericDate($0) }
    }
    let usable = columns.filter { column in
      column.meaning != .note && !column.heading.has(.birth) && !column.heading.has(.otherMeasure)
    }
    let unnamed = usable.filter { $0.meaning == .unknown || $0.heading.has(.week) }
    let dates = usable.filter(holdsDates)
    let ofWeighIns = dates.filter { !$0.heading.has(.bookkeeping) && !$0.heading.has(.derived) }
    return ofWeighIns.first { $0.index == dates[0].index || $0.heading.isDateOrTime }
      ?? dates.first
      ?? unnamed.first { $0.isMostly(WrittenDate.isPlainlyWithoutYear) }
      ?? usable.first { $0.meaning == .date && $0.isMostly { WrittenDate(withoutYear: $0) != nil } }
      ?? unnamed.first { $0.isMostly(isNumericDate) }
      // No column holds whole dates, so only the headings are left to go by.
      ?? columns.first { $0.meaning == .date }
      ?? columns.first { $0.meaning == .time }
  }

  /// Finds the columns that complete the date: its year and month, the time, am or pm, and the
  /// offset from UTC.
  mutating func findPartsOfMoment() {
    guard let date = columns[.date] else { return }
    if !date.values.contains(where: { Self.isDate($0) || WrittenMoment(number: $0) != nil }) {
      assign(.year) { $0.meaning == .year }
      if date.isMostly({ Int($0) != nil }) { assign(.month) { $0.meaning == .month } }
    }
    assign(.time) { Self.holdsTimes($0, for: date) }
    if columns[.time] != nil || date.values.contains(where: Self.isDateWithTime) {
      assign(.halfOfDay) { $0.meaning != .note && $0.isMostly { HalfOfDay($0) != nil } }
    }
    assign(.utcOffset) { $0.meaning == .utcOffset && $0.isEmptyOrMostly { WrittenZone($0) != nil } }
  }

  /// Gives each of several weigh-ins in a row its own time, if there are as many times as weights.
  mutating func findTimeOfEachWeight() {
    guard let date = columns[.date], columns[.time] != nil, !isGiven(.time) else { return }
    let others = freeColumns.filter { Self.holdsTimes($0, for: date) }
    guard others.count + 1 == columns.count(where: { $0.role == .weight }) else { return }
    for column in others { set(.time, for: column) }
  }

  private static func isDateWithTime(_ text: String) -> Bool { WrittenMoment(text)?.clock != nil }

  private static func holdsTimes(_ column: Column, for date: Column) -> Bool {
    if column.meaning == .time {
      // A column headed just "Time" may hold full dates with times. One with a longer heading,
      // such as "Update time", is not used if it holds those.
      return column.isEmptyOrMostly { WrittenTime($0) ?? WrittenTime(fractionOfDay: $0) != nil }
        || (column.heading.words.count == 1
          && (column.isMostly(isDateWithTime)
            || column.values.contains { WrittenTime(unmistakable: $0) != nil }))
    }
    guard column.meaning == .unknown, abs(column.index - date.index) == 1 else { return false }
    // `7.05.10` is a time, unless the dates are written like that too.
    let acceptsDots = !date.isMostly { WrittenTime(dotted: $0) != nil }
    return column.isMostly { text in
      WrittenTime(unmistakable: text) != nil || (acceptsDots && WrittenTime(dotted: text) != nil)
    }
  }
}
