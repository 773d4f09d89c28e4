import HealthBeatModel
import Platform

extension LocalDate {
  /// A two-digit year is in this century unless that is over this many days ahead. So a slip of a
  /// year or two is refused as a future date, and is not taken for one a century ago.
  private static let furthestTwoDigitYearDays = 3650

  /// Reads an ISO date, numbers in the locale's order, or the word for today or yesterday. If the
  /// year is missing, the date is the latest such day up to tomorrow.
  package init(
    typed text: String, today: LocalDate,
    order: DateOrder = Conventions.current.dateOrder
  ) throws(InputError) {
    if let daysAgo = Self.daysAgo(named: text) {
      self = today - daysAgo
      return
    }
    let typed = try TypedDate(text, order: order)
    let dates = typed.dates(inYearsIfMissing: [today.year + 1, today.year, today.year - 1])
    let limit = typed.year == nil ? today + 1 : today + Self.furthestTwoDigitYearDays
    guard let date = dates.first(where: { $0 <= limit }) ?? dates.first else { throw .notADate }
    self = date
  }

  /// Reads a date that is meant to lie ahead. If the year is missing, the date is the next such
  /// day after today.
  package init(
    typedAhead text: String, today: LocalDate,
    order: DateOrder = Conventions.current.dateOrder
  ) throws(InputError) {
    let dates = try TypedDate(text, order: order)
      .dates(inYearsIfMissing: [today.year, today.year + 1])
    guard let date = dates.first(where: { $0 > today }) ?? dates.first else { throw .notADate }
    self = date
  }

  /// 0 for a word that means today and 1 for yesterday, in English or in the user's language.
  /// Returns nil for any other text.
  private static func daysAgo(named text: String) -> Int? {
    let typed = DigitsAndLetters(text)
    guard typed.digitGroups.isEmpty else { return nil }
    let namesOfDays = [["today", tr("Today")], ["yesterday", tr("Yesterday")]]
    return namesOfDays.firstIndex { names in
      names.contains { DigitsAndLetters($0).letters == typed.letters }
    }
  }
}

extension LocalTime {
  /// Words that may stand in a time of the 24-hour clock, as in `19h05`, `19.05 Uhr` and `19時05分`.
  private static let plainWords = [
    "", "h", "uhr", "u", "uur", "時", "時分", "时", "时分", "点", "点分",
  ]

  /// Reads `19:05`, `19.05`, `1905`, `19h05`, `7:05 pm` or `7`.
  package init(typed text: String) throws(InputError) {
    let typed = DigitsAndLetters(text)
    var groups = typed.digitGroups
    if groups.count == 1, (3...4).contains(groups[0].count) {
      groups = [groups[0].dropLast(2), groups[0].suffix(2)]
    }
    let numbers = groups.compactMap(digitsValue)
    guard (1...3).contains(groups.count), numbers.count == groups.count else { throw .notATime }
    var hour = numbers[0]
    if !Self.plainWords.contains(typed.letters) {
      guard let firstHour = Self.firstHour(ofHalfOfDay: typed.letters), (1...12).contains(hour)
      else { throw .notATime }
      hour = firstHour + hour % 12
    }
    let minute = numbers.count > 1 ? numbers[1] : 0
    let second = numbers.count > 2 ? numbers[2] : 0
    guard let time = LocalTime(hour: hour, minute: minute, second: second) else { throw .notATime }
    self = time
  }

  /// 0 for a word that means before noon and 12 for after noon, in English or in the locale's
  /// language. Returns nil for any other word.
  private static func firstHour(ofHalfOfDay word: String) -> Int? {
    let halves = [(firstHour: 0, english: ["am", "a"]), (firstHour: 12, english: ["pm", "p"])]
    return halves.first { half in
      let localWord = LocalTime(hour: half.firstHour, minute: 0)?.halfOfDayText ?? ""
      return half.english.contains(word) || DigitsAndLetters(localWord).letters == word
    }?.firstHour
  }
}

/// The numbers of a typed date, which may lack its year or its century.
private struct TypedDate {
  let year: Int?
  let month: Int
  let day: Int

  init(_ text: String, order: DateOrder) throws(InputError) {
    let typed = DigitsAndLetters(text)
    let groups = typed.digitGroups
    var numbers = groups.compactMap(digitsValue)
    let hasMarks = ["月日", "月号", "年月日", "年月号"].contains(typed.letters)
    guard typed.letters.isEmpty || hasMarks, (2...3).contains(groups.count),
      numbers.count == groups.count
    else { throw .notADate }
    // Chinese and Japanese mark the year, the month and the day, always in that order.
    let order = hasMarks ? .yearFirst : order
    let isYearFirst = groups.count == 3 && (groups[0].count == 4 || order == .yearFirst)
    year = isYearFirst ? numbers.removeFirst() : numbers.dropFirst(2).first
    let isDayFirst = order == .dayFirst && !isYearFirst
    month = isDayFirst ? numbers[1] : numbers[0]
    day = isDayFirst ? numbers[0] : numbers[1]
  }

  /// The real dates that the numbers can mean, the likeliest first.
  func dates(inYearsIfMissing fallback: [Int]) -> [LocalDate] {
    let years = year.map { $0 < 100 ? [2000 + $0, 1900 + $0] : [$0] } ?? fallback
    return years.compactMap { LocalDate(year: $0, month: month, day: day) }
  }
}

/// A typed date or time, without its punctuation.
private struct DigitsAndLetters {
  private static let longestText = 100

  /// Each run of digits, in ASCII.
  let digitGroups: [[UInt8]]
  /// All the letters, in lower case.
  let letters: String

  init(_ text: String) {
    let plain = text.prefix(Self.longestText).lowercased().unicodeScalars
      .compactMap(TypedQuantity.plainForm)
    digitGroups = plain.split { !("0"..."9").contains($0) }.map { $0.map { UInt8(ascii: $0) } }
    letters = String(String.UnicodeScalarView(plain.filter(\.properties.isAlphabetic)))
  }
}
