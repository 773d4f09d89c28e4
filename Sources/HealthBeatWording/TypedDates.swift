import HealthBeatModel
import Platform

extension LocalDate {
  /// Reads an ISO date, or numbers in the locale's order. A missing year is the latest that puts
  /// the date no later than tomorrow.
  package init(
    typed text: String, today: LocalDate,
    order: Conventions.DateOrder = Conventions.current.dateOrder
  ) throws(InputError) {
    let (groups, word) = digitGroups(in: text)
    var numbers = groups.compactMap(digitsValue)
    guard word.isEmpty, (2...3).contains(groups.count), numbers.count == groups.count else {
      throw .notADate
    }
    let isYearFirst = groups.count == 3 && (groups[0].count == 4 || order == .yearFirst)
    let typedYear = isYearFirst ? numbers.removeFirst() : numbers.dropFirst(2).first
    let isDayFirst = order == .dayFirst && !isYearFirst
    let (month, day) = isDayFirst ? (numbers[1], numbers[0]) : (numbers[0], numbers[1])
    let years =
      typedYear.map { $0 < 100 ? [2000 + $0, 1900 + $0] : [$0] } ?? [today.year, today.year - 1]
    let dates = years.compactMap { LocalDate(year: $0, month: month, day: day) }
    // A slip of a year or two is refused later as a future date, not sent back a century.
    let limit = typedYear == nil ? today + 1 : today + 3650
    guard let date = dates.first(where: { $0 <= limit }) ?? dates.first else { throw .notADate }
    self = date
  }
}

extension LocalTime {
  /// Reads `19:05`, `19.05`, `1905`, `19h05`, `7:05 pm` or `7`.
  package init(typed text: String) throws(InputError) {
    var (groups, word) = digitGroups(in: text)
    if groups.count == 1, (3...4).contains(groups[0].count) {
      groups = [groups[0].dropLast(2), groups[0].suffix(2)]
    }
    let numbers = groups.compactMap(digitsValue) + [0, 0]
    guard (1...3).contains(groups.count), numbers.count == groups.count + 2 else { throw .notATime }
    var hour = numbers[0]
    if !["", "h", "uhr"].contains(word) {
      let halves = [(0, ["am", "a"]), (12, ["pm", "p"])]
      let half = halves.first { start, words in
        words.contains(word)
          || LocalTime(hour: start, minute: 0).map { digitGroups(in: $0.halfOfDayText).word }
            == word
      }
      guard let half, (1...12).contains(hour) else { throw .notATime }
      hour = hour % 12 + half.0
    }
    guard let time = LocalTime(hour: hour, minute: numbers[1], second: numbers[2]) else {
      throw .notATime
    }
    self = time
  }
}

/// The runs of digits in some text, and its letters.
private func digitGroups(in text: String) -> (groups: [[UInt8]], word: String) {
  let plain = text.prefix(100).lowercased().unicodeScalars.compactMap(TypedQuantity.plainForm)
  return (
    plain.split { !("0"..."9").contains($0) }.map { $0.map { UInt8($0.value) } },
    String(String.UnicodeScalarView(plain.filter(\.properties.isAlphabetic)))
  )
}
