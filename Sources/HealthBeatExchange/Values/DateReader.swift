import HealthBeatModel
import Platform

extension WrittenMoment {
  /// Reads a date, with or without a time, in any common spelling. `order` is for sources whose
  /// order of day and month is known.
  init?(_ text: String, order: DateOrder? = nil) {
    guard var tokens = DateToken.split(text)?[...] else { return nil }
    if let moment = Self.read(tokens, order: order) {
      self = moment
      return
    }
    // Weekdays go only now, as "mar" is March in English and Tuesday in Spanish.
    let count = tokens.count
    if DateWords.isWeekday(tokens.first?.word ?? "") { tokens.removeFirst() }
    tokens.removeAll { DateWords.month($0.word) == nil && DateWords.isWeekday($0.word) }
    guard tokens.count < count, let moment = Self.read(tokens, order: order) else { return nil }
    self = moment
  }

  /// Reads a date that is one number: Unix time, or a spreadsheet's count of days. Only a column
  /// that is known to hold dates can be read so.
  init?(number text: String) {
    if let number = Int(text), (315_532_800..<4_102_444_800_000).contains(number) {
      let seconds = number < 100_000_000_000 ? number : number / 1000
      guard seconds < 4_102_444_800 else { return nil }
      self.init(Moment(unixSeconds: seconds, utcOffset: nil), zone: .utc)
    } else if let days = CellNumber(plain: text),
      (20_000_000_000..<75_000_000_000).contains(days.millionths)
    {
      self.init(Moment(serial: Double(days.millionths) / 1e6), zone: .unstated)
    } else {
      return nil
    }
  }

  private static func read(_ tokens: ArraySlice<DateToken>, order: DateOrder?) -> WrittenMoment? {
    var rest = tokens
    if let date = WrittenDate(taking: &rest, order: order) {
      if let last = rest.last, rest.count == 1, DateWords.fillers.contains(last.word) { rest = [] }
      if rest.isEmpty { return WrittenMoment(date: date) }
      rest = rest.drop { DateWords.fillers.contains($0.word) }
      // After a point or a colon, more digits belong to the number before them.
      let isApart = rest.first?.mark != .colon && (rest.first?.mark != .point || rest.count > 1)
      if isApart, let clock = WrittenTime(taking: &rest, isInDate: true), rest.isEmpty {
        return WrittenMoment(date: date, clock: clock)
      }
    }
    return readStamp(tokens) ?? readClockFirst(tokens, order: order)
  }

  /// `202503020705` or `20250302070500`
  private static func readStamp(_ tokens: ArraySlice<DateToken>) -> WrittenMoment? {
    guard let stamp = tokens.first, stamp.digits == 12 || stamp.digits == 14 else { return nil }
    let parts = stamp.value.quotientAndRemainder(
      dividingBy: stamp.digits == 12 ? 10_000 : 1_000_000)
    let split = [
      DateToken(value: parts.quotient, digits: 8), DateToken(word: "t"),
      DateToken(value: parts.remainder, digits: stamp.digits - 8),
    ]
    return read(split + tokens.dropFirst(), order: nil)
  }

  /// `7:05 2/3/2025` or `Mar 2 07:05:00 CET 2025`
  private static func readClockFirst(_ tokens: ArraySlice<DateToken>, order: DateOrder?)
    -> WrittenMoment?
  {
    guard let minutes = tokens.dropFirst().firstIndex(where: { $0.mark == .colon }) else {
      return nil
    }
    var after = tokens[(minutes - 1)...]
    guard let clock = WrittenTime(taking: &after, isInDate: true), !after.isEmpty else {
      return nil
    }
    var rest = tokens[..<(minutes - 1)] + after
    guard let date = WrittenDate(taking: &rest, order: order), rest.isEmpty else { return nil }
    return WrittenMoment(date: date, clock: clock)
  }
}

extension WrittenDate {
  /// Takes a date from the front of some tokens.
  fileprivate init?(taking tokens: inout ArraySlice<DateToken>, order: DateOrder?) {
    if let number = tokens.first, number.digits == 8 {
      tokens.removeFirst()
      self.init(compact: number.value, order: order)
      return
    }
    var hasOrdinal = false
    func part() -> DateToken? {
      while let token = tokens.popFirst() {
        if token.isNumber || DateWords.month(token.word) != nil { return token }
        if DateWords.ordinals.contains(token.word) {
          hasOrdinal = true
        } else if !DateWords.fillers.contains(token.word) {
          return nil
        }
      }
      return nil
    }
    guard let first = part(), let second = part(), let third = part(), third.isNumber else {
      return nil
    }
    if first.isNumber, second.isNumber {
      guard !hasOrdinal else { return nil }
      self.init(numbers: first, second, third, order: order)
    } else {
      self.init(named: first, second, third)
    }
  }

  /// `20250302`, or `02032025`
  private init?(compact number: Int, order: DateOrder?) {
    let years = 1900..<2100
    if years.contains(number / 10_000),
      let date = WrittenDate(number / 10_000, number / 100 % 100, number % 100, order: .yearFirst)
    {
      self = date
    } else if years.contains(number % 10_000) {
      self.init(number / 1_000_000, number / 10_000 % 100, number % 10_000, order: order)
    } else {
      return nil
    }
  }

  private init?(
    numbers first: DateToken, _ second: DateToken, _ third: DateToken, order: DateOrder?
  ) {
    guard second.mark == third.mark, second.digits <= 2 else { return nil }
    if first.digits == 4, first.value >= 1000, third.digits <= 2 {
      self.init(first.value, second.value, third.value, order: .yearFirst)
      return
    }
    let hasYear =
      third.digits == 4
      ? third.value >= 1000 && third.mark != .colon
      : third.digits == 2 && "/.-".utf8.contains(third.mark)
    guard first.digits <= 2, hasYear else { return nil }
    self.init(first.value, second.value, third.value, order: order)
  }

  /// With the month's name first or second.
  private init?(named first: DateToken, _ second: DateToken, _ third: DateToken) {
    let (name, number) = first.isNumber ? (second, first) : (first, second)
    guard let month = DateWords.month(name.word), number.isNumber else { return nil }
    let (year, day) = first.digits == 4 ? (first, third) : (third, number)
    guard year.digits == 2 || (year.digits == 4 && year.value >= 1000), day.digits <= 2 else {
      return nil
    }
    self.init(year.value, month, day.value, order: .yearFirst)
  }
}

extension Moment {
  /// From a spreadsheet's days since 30 December 1899. A whole number has no time.
  init(serial days: Double) {
    self.init(unixSeconds: Int(((days - 25_569) * 86_400).rounded()), utcOffset: nil)
    if days == days.rounded() { time = nil }
  }
}
