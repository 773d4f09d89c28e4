import HealthBeatModel
import Platform

extension WrittenMoment {
  /// Parses a date, with or without a time, in any common spelling. `order` is the order of day and
  /// month, if the source is known to have one.
  init?(_ text: String, order: DateOrder? = nil) {
    guard let tokens = DateToken.split(text) else { return nil }
    if let moment = Self.parse(tokens, order: order) {
      self = moment
      return
    }
    // Weekdays are removed only on this second try, as "mar" is March in English but Tuesday in
    // Spanish and French.
    let shorter = Self.removingWeekdays(from: tokens)
    guard shorter.count < tokens.count, let moment = Self.parse(shorter, order: order) else {
      return nil
    }
    self = moment
  }

  /// Parses the date field and the time field of an XML or JSON record. A nil field is absent.
  init(dateField: String?, timeField: String? = nil, order: DateOrder) throws(ImportProblem) {
    guard let dateField else { throw .noDate }
    guard let moment = WrittenMoment(dateField, order: order) else {
      throw ImportProblem(.notADate, in: dateField)
    }
    self = moment
    if let timeField {
      guard let time = WrittenTime(timeField) else { throw ImportProblem(.notATime, in: timeField) }
      clock = time
    }
  }

  /// A word that could be either a weekday or a month is removed only if it comes first.
  private static func removingWeekdays(from tokens: ArraySlice<DateToken>) -> ArraySlice<DateToken>
  {
    var rest = tokens
    if let first = rest.first, DateWords.isWeekday(first.word) { rest.removeFirst() }
    rest.removeAll { DateWords.isWeekday($0.word) && DateWords.month(named: $0.word) == nil }
    return rest
  }

  private static func parse(_ tokens: ArraySlice<DateToken>, order: DateOrder?) -> WrittenMoment? {
    parseDateFirst(tokens, order: order) ?? parseTimestampDigits(tokens)
      ?? parseTimeBeforeYear(tokens, order: order)
  }

  /// Parses `2 March 2025` or `2025-03-02 at 7:05`.
  private static func parseDateFirst(
    _ tokens: ArraySlice<DateToken>, order: DateOrder?
  ) -> WrittenMoment? {
    var rest = tokens
    guard let date = WrittenDate(taking: &rest, order: order) else { return nil }
    // Some languages end a date with a word for "year" or "day".
    let hasClosingWord = rest.count == 1 && rest.allSatisfy { DateWords.fillers.contains($0.word) }
    if rest.isEmpty || hasClosingWord { return WrittenMoment(date: date) }

    rest = rest.drop { DateWords.fillers.contains($0.word) }
    // Digits after a colon, or final digits after a point, continue the number before them. That
    // number was then a time or a weight, and not the end of a date.
    let separator = rest.first?.separator
    let continuesNumber = separator == .colon || (separator == .point && rest.count == 1)
    guard !continuesNumber, let clock = WrittenTime(taking: &rest, acceptsBareHour: false),
      rest.isEmpty
    else { return nil }
    return WrittenMoment(date: date, clock: clock)
  }

  /// Parses `202503020705` or `20250302070500`, by cutting it into a date and a time.
  private static func parseTimestampDigits(_ tokens: ArraySlice<DateToken>) -> WrittenMoment? {
    let dateDigits = "yyyymmdd".utf8.count
    guard let number = tokens.first else { return nil }
    let timeDigits = number.digitCount - dateDigits
    guard timeDigits == 4 || timeDigits == 6 else { return nil }
    let divisor = timeDigits == 4 ? 10_000 : 1_000_000
    let parts = [
      DateToken(value: number.value / divisor, digitCount: dateDigits),
      DateToken(word: "t"),
      DateToken(value: number.value % divisor, digitCount: timeDigits),
    ]
    return parse(parts + tokens.dropFirst(), order: nil)
  }

  /// Parses `7:05 2/3/2025` or `Mar 2 07:05:00 CET 2025`, by taking the time out first.
  private static func parseTimeBeforeYear(
    _ tokens: ArraySlice<DateToken>, order: DateOrder?
  ) -> WrittenMoment? {
    guard let minuteIndex = tokens.dropFirst().firstIndex(where: { $0.separator == .colon }) else {
      return nil
    }
    let hourIndex = minuteIndex - 1
    var rest = tokens[hourIndex...]
    guard let clock = WrittenTime(taking: &rest, acceptsBareHour: false), !rest.isEmpty else {
      return nil
    }
    var dateTokens = tokens[..<hourIndex] + rest
    guard let date = WrittenDate(taking: &dateTokens, order: order), dateTokens.isEmpty else {
      return nil
    }
    return WrittenMoment(date: date, clock: clock)
  }
}
