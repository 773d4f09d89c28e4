import HealthBeatModel

/// A time of day as a file writes it, with whatever it says about its zone.
struct WrittenTime: Equatable, Sendable {
  var time: LocalTime
  var zone = WrittenZone.unstated

  var isMidnightInUTC: Bool { zone == .utc && time.secondOfDay == 0 }
}

extension WrittenTime {
  /// Parses `19:05`, `7:05:00.250 PM`, `19h05`, `19.05 Uhr`, `1905` or `7 pm`, and any zone after
  /// it.
  init?(_ text: String) {
    guard var tokens = DateToken.split(text) else { return nil }
    self.init(taking: &tokens, acceptsBareHour: true)
    guard tokens.isEmpty else { return nil }
  }

  /// Parses a time only if it has a colon or a letter, so that it cannot be a plain number.
  init?(unmistakable text: String) {
    guard text.utf8.contains(where: { $0 == .colon || $0.isLetter }) else { return nil }
    self.init(text)
  }

  /// Parses `7.05.10`, which cannot be a number but could be a date.
  init?(dotted text: String) {
    guard text.utf8.count(where: { $0 == .point }) == 2 else { return nil }
    self.init(text)
  }

  /// Parses a time from the first of some tokens, and removes those that it uses.
  /// `acceptsBareHour` allows `7` or `705` with nothing to mark it as a time. After a date, such a
  /// number is more likely to be a weight.
  init?(taking tokens: inout ArraySlice<DateToken>, acceptsBareHour: Bool) {
    guard let first = tokens.popFirst() else { return nil }
    var hour = first.value
    var minute = 0
    var second = 0
    // Four or six digits in a row are a time beyond doubt. Three or five need not be.
    var isClearlyATime = first.digitCount == 4 || first.digitCount == 6
    switch first.digitCount {
    case 1, 2:
      if let minutes = tokens.takeMinutesOrSeconds(after: "h") {
        minute = minutes
        second = tokens.takeMinutesOrSeconds(after: "m") ?? 0
        isClearlyATime = true
      }
    case 3, 4:
      hour = first.value / 100
      minute = first.value % 100
    case 5, 6:
      hour = first.value / 10_000
      minute = first.value / 100 % 100
      second = first.value % 100
    default:
      return nil
    }

    // A fraction of a second is dropped.
    if isClearlyATime, let next = tokens.first, next.isNumber,
      next.separator == .point || next.separator == .comma
    {
      tokens.removeFirst()
    }
    if tokens.takeWord("h", "uhr", "u", "hrs", "s") { isClearlyATime = true }
    guard var time = LocalTime(hour: hour, minute: minute, second: second) else { return nil }
    if let half = HalfOfDay(taking: &tokens) {
      guard let converted = half.apply(to: time) else { return nil }
      time = converted
      isClearlyATime = true
    }
    guard isClearlyATime || acceptsBareHour, let zone = WrittenZone(taking: &tokens) else {
      return nil
    }
    self.init(time: time, zone: zone)
  }
}
