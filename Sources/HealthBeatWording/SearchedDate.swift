import HealthBeatModel
import Platform

/// A day, a month or a year that was typed into the search field.
package enum SearchedDate: Equatable, Sendable {
  case day(LocalDate)
  case month(CalendarMonth)
  case year(Int)

  /// A month's name may be cut down to this many letters.
  private static let shortestMonthName = 3
  private static let longestText = 40

  /// Reads what a date field takes, and also `yesterday`, `3 March`, `March 2024`, `2024-03` and
  /// `2024`. Without a year it is the latest such date. Returns nil for anything else.
  package init?(
    typed text: String, today: LocalDate, order: DateOrder = Conventions.current.dateOrder
  ) {
    let parts = Self.parts(of: text.prefix(Self.longestText))
    let numbers = parts.filter { Int($0) != nil }
    let words = parts.filter { Int($0) == nil }
    let year = numbers.first { $0.count == 4 }.flatMap { Int($0) }
    let others = numbers.filter { $0.count != 4 }.compactMap { Int($0) }
    guard numbers.count - others.count <= 1, (year ?? today.year) >= LocalDate.earliest.year
    else { return nil }

    if parts == Self.parts(of: tr("Today")) {
      self = .day(today)
    } else if parts == Self.parts(of: tr("Yesterday")) {
      self = .day(today - 1)
    } else if let marked = Self(marked: parts.joined(), today: today) {
      self = marked
    } else if !words.isEmpty {
      // Words as short as the "of" in "3 of March" or the "de" in "marzo de 2024" are no names.
      let names = words.filter { $0.count > 2 || words.count == 1 }
      guard names.count == 1, others.count <= 1, let month = Self.month(named: names[0]) else {
        return nil
      }
      self.init(year: year, month: month, day: others.first, today: today)
    } else if let year, others.isEmpty {
      self = .year(year)
    } else if let year, others.count == 1 {
      self.init(year: year, month: others[0], day: nil, today: today)
    } else {
      guard let date = try? LocalDate(typed: text, today: today, order: order) else { return nil }
      self = .day(date)
    }
  }

  /// Reads the Chinese and Japanese forms, such as `2024年3月` and `3月5日`.
  private init?(marked text: String, today: LocalDate) {
    let marks = text.filter { !$0.isNumber }
    let numbers = text.split { !$0.isNumber }.compactMap { Int($0) }
    guard marks.count == numbers.count else { return nil }
    switch marks {
    case "年": self.init(typed: String(numbers[0]), today: today)
    case "年月": self.init(typed: "\(numbers[0]) \(numbers[1])", today: today, order: .yearFirst)
    case "月": self.init(year: nil, month: numbers[0], day: nil, today: today)
    default:
      guard marks.contains("月"), let date = try? LocalDate(typed: text, today: today) else {
        return nil
      }
      self = .day(date)
    }
  }

  private init?(year: Int?, month: Int, day: Int?, today: LocalDate) {
    let years = year.map { [$0] } ?? [today.year, today.year - 1]
    let dates = years.compactMap { LocalDate(year: $0, month: month, day: day ?? 1) }
    guard let date = dates.first(where: { $0 <= today }) ?? dates.first else { return nil }
    self = day == nil ? .month(date.calendarMonth) : .day(date)
  }

  package var days: ClosedRange<LocalDate> {
    switch self {
    case .day(let date): date...date
    case .month(let month): month.days
    case .year(let year):
      CalendarMonth(year: year, month: 1).firstDay...CalendarMonth(year: year, month: 12).lastDay
    }
  }

  package var text: String {
    switch self {
    case .day(let date): date.text
    case .month(let month): month.text
    case .year(let year): String(year)
    }
  }

  /// The words and numbers of the text, without case or accents.
  private static func parts(of text: some StringProtocol) -> [String] {
    var folder = TextFolder()
    let folded = String(decoding: folder.fold(String(text)), as: UTF8.self)
    return folded.split { !$0.isLetter && !$0.isNumber }.map(String.init)
  }

  /// Returns 1 for January, or nil unless exactly one month's name starts with the word.
  private static func month(named word: String) -> Int? {
    guard word.count >= shortestMonthName else { return nil }
    let matches = (1...12).filter { number in
      let month = CalendarMonth(year: 2000, month: number)
      // Some languages have another form of the name within a date.
      let names = parts(of: "\(month.name) \(month.firstDay.dayAndMonthText)")
      return names.contains { $0.hasPrefix(word) }
    }
    return matches.count == 1 ? matches[0] : nil
  }
}
