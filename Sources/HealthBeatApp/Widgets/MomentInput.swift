import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// Reads a form's date and time fields. A field that is left alone keeps its exact value, which may
/// have more detail than its text shows, such as seconds.
struct MomentInput: Equatable {
  let initial: Moment
  let initialDateText: String
  let initialTimeText: String
  /// The time field's text for as long as the user has not typed a time.
  private var automaticTimeText: String

  init(_ moment: Moment) {
    initial = moment
    initialDateText = moment.date.numericText
    initialTimeText = moment.time?.text ?? ""
    automaticTimeText = initialTimeText
  }

  func date(from text: String, today: LocalDate) throws(InputError) -> LocalDate {
    if text == initialDateText { return initial.date }
    return try Moment(date: LocalDate(typed: text, today: today)).checked(today: today).date
  }

  func time(from text: String) throws(InputError) -> LocalTime? {
    if text == initialTimeText { return initial.time }
    return text.trimmed.isEmpty ? nil : try LocalTime(typed: text)
  }

  /// The present time is true only of today. So something new loses it when it is given another
  /// date, and gets it back with today's. A time that the user typed stays. Returns the time's text.
  mutating func fit(timeText: String, toDateText dateText: String, today: LocalDate) -> String {
    guard timeText == automaticTimeText, let date = try? date(from: dateText, today: today) else {
      return timeText
    }
    automaticTimeText = date == initial.date ? initialTimeText : ""
    return automaticTimeText
  }
}
