import HealthBeatModel
import HealthBeatWording
import Platform

// A reminder as `set` takes it, `get` prints it and the computer keeps it. The words are English in
// every language, so that a script works everywhere.
extension Reminder {
  private static let weekdayNames = [
    "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday",
  ]
  private static let shortNameLength = 3

  /// `07:30`, `07:30 mon,thu` or `09:00 every 7 days Semaglutide`.
  package var commandText: String {
    let clock = String(time.description.prefix("hh:mm".count))
    switch schedule {
    case .weighIn(Self.allWeekdays): return clock
    case .weighIn(let weekdays):
      let names = weekdays.sorted().map { Self.weekdayNames[$0 - 1].prefix(Self.shortNameLength) }
      return "\(clock) \(names.joined(separator: ","))"
    case .dose(let medicine, let days):
      return "\(clock) every \(days) \(days == 1 ? "day" : "days") \(medicine)"
    }
  }

  /// Reads a time and any weekdays after it, as in `7:30 pm mon-wed,sat`.
  package init(weighIn text: String) throws {
    let words = text.split(whereSeparator: \.isWhitespace)
    // A word such as `pm` belongs to the time.
    let timeWordCount = words.count > 1 && Self.isTime(words[0], withWord: words[1]) ? 2 : 1
    let time = try LocalTime(typed: words.prefix(timeWordCount).joined(separator: " "))
    let items = words.dropFirst(timeWordCount).flatMap { $0.split(separator: ",") }
    let weekdays = items.isEmpty ? Self.allWeekdays : Set(try items.flatMap(Self.weekdays(in:)))
    self.init(.weighIn(weekdays: weekdays), at: time)
  }

  /// Reads `09:00 every 7 days Semaglutide`. The word `days` may be left out. Without a medicine,
  /// the reminder's is empty.
  package init(dose text: String) throws {
    let words = text.split(separator: " ")
    guard let every = words.firstIndex(where: { $0.lowercased() == "every" }),
      let count = words.dropFirst(every + 1).first
    else {
      throw Failure(
        badInput: tr("Give a time and a number of days, as in “{example}”.", "09:00 every 7 days"))
    }
    let time = try LocalTime(typed: words[..<every].joined(separator: " "))
    let isDaily = count.lowercased() == "day"
    let days = isDaily ? 1 : try Self.daysBetweenDoses(typed: String(count))
    var rest = words.dropFirst(every + 2)
    if !isDaily, ["day", "days"].contains(rest.first?.lowercased()) { rest.removeFirst() }
    self.init(.dose(medicine: rest.joined(separator: " "), everyDays: days), at: time)
  }

  package static func daysBetweenDoses(typed text: String) throws(Failure) -> Int {
    guard let days = Int(text.trimmed), daysBetweenDoses.contains(days) else {
      throw Failure(
        badInput: tr(
          "Give a number of days from {least} to {most}.", daysBetweenDoses.lowerBound.text,
          daysBetweenDoses.upperBound.text))
    }
    return days
  }

  private static func isTime(_ figures: Substring, withWord word: Substring) -> Bool {
    word.first?.isLetter == true && (try? LocalTime(typed: "\(figures) \(word)")) != nil
  }

  /// Reads one weekday, or a run of them such as `mon-fri` or `sat-mon`.
  private static func weekdays(in item: Substring) throws -> [Int] {
    let ends = try item.split(separator: "-", maxSplits: 1, omittingEmptySubsequences: false)
      .map(weekday(named:))
    let first = ends[0]
    let last = ends[ends.count - 1]
    return first <= last ? Array(first...last) : Array(first...7) + Array(1...last)
  }

  private static func weekday(named name: Substring) throws -> Int {
    let index = weekdayNames.firstIndex { $0.hasPrefix(name.lowercased()) }
    guard let index, name.count >= shortNameLength else {
      let names = weekdayNames.map { $0.prefix(shortNameLength) }.joined(separator: ", ")
      throw Failure(
        badInput: tr("“{name}” is not a day of the week.", String(name).withoutControlCharacters)
          + " " + tr("Choose one of: {words}.", names))
    }
    return index + 1
  }
}
