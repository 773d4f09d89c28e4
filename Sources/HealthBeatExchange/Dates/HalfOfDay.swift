import HealthBeatModel

/// The "am" or "pm" of a twelve-hour time, in English or German.
enum HalfOfDay {
  case morning, afternoon

  private static let longestCellBytes = 8
  private static let secondsInHalfDay = 12 * 60 * 60

  /// Parses a cell that holds only `am`, `P.M.` or the like.
  init?(_ text: String) {
    guard text.utf8.count <= Self.longestCellBytes else { return nil }
    switch text.lowercased().filter(\.isLetter) {
    case "am", "vorm": self = .morning
    case "pm", "nachm": self = .afternoon
    default: return nil
    }
  }

  /// Parses the first of some tokens, and removes those that it uses. `p.m.` is two tokens.
  init?(taking tokens: inout ArraySlice<DateToken>) {
    if tokens.takeWord("am", "a", "vorm") {
      self = .morning
    } else if tokens.takeWord("pm", "p", "nachm") {
      self = .afternoon
    } else {
      return nil
    }
    tokens.takeWord("m")
  }

  /// Converts a time to 24 hours. Returns nil for an impossible one, such as 13:05 am.
  func apply(to time: LocalTime) -> LocalTime? {
    let secondOfHalf = time.secondOfDay % Self.secondsInHalfDay
    switch self {
    case .morning: return time.hour <= 12 ? LocalTime(secondOfDay: secondOfHalf) : nil
    case .afternoon: return LocalTime(secondOfDay: secondOfHalf + Self.secondsInHalfDay)
    }
  }
}
