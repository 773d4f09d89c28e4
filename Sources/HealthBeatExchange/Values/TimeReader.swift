import HealthBeatModel

extension WrittenTime {
  /// Reads `19:05`, `7:05:00.250 PM`, `19h05`, `19.05 Uhr`, `1905` or `7 pm`, and any zone after it.
  init?(_ text: String) {
    guard var tokens = DateToken.split(text)?[...] else { return nil }
    self.init(taking: &tokens, isInDate: false)
    guard tokens.isEmpty else { return nil }
  }

  /// Reads only what cannot be taken for a number.
  init?(unmistakable text: String) {
    guard text.utf8.contains(where: { $0 == .colon || $0.isLetter }) else { return nil }
    self.init(text)
  }

  /// Takes a time from the front of some tokens. Beside a date, a bare hour is not enough.
  init?(taking tokens: inout ArraySlice<DateToken>, isInDate: Bool) {
    guard let first = tokens.popFirst(), first.isNumber, first.digits <= 6 else { return nil }
    var (hour, minute, second) = (first.value, 0, 0)
    var isClear = first.digits == 4 || first.digits == 6
    if first.digits > 4 {
      (hour, minute, second) = (hour / 10_000, hour / 100 % 100, hour % 100)
    } else if first.digits > 2 {
      (hour, minute) = (hour / 100, hour % 100)
    } else if let minutes = tokens.takeClockPart(after: "h") {
      (minute, isClear) = (minutes, true)
      second = tokens.takeClockPart(after: "m") ?? 0
    }
    if isClear, let fraction = tokens.first, fraction.isNumber,
      fraction.mark == .point || fraction.mark == .comma
    {
      tokens.removeFirst()
    }
    if tokens.takeWord("h", "uhr", "u", "hrs", "s") { isClear = true }
    let half = HalfOfDay(taking: &tokens)
    guard isClear || half != nil || !isInDate,
      let plain = LocalTime(hour: hour, minute: minute, second: second),
      let time = half == nil ? plain : half?.apply(to: plain), let zone = Zone(taking: &tokens)
    else { return nil }
    self.init(time: time, zone: zone)
  }
}

enum HalfOfDay {
  case morning, afternoon

  /// Reads a cell that holds only `am`, `P.M.` or the like.
  init?(_ text: String) {
    guard text.utf8.count <= 8 else { return nil }
    switch text.lowercased().filter(\.isLetter) {
    case "am", "vorm": self = .morning
    case "pm", "nachm": self = .afternoon
    default: return nil
    }
  }

  fileprivate init?(taking tokens: inout ArraySlice<DateToken>) {
    if tokens.takeWord("am", "a", "vorm") {
      self = .morning
    } else if tokens.takeWord("pm", "p", "nachm") {
      self = .afternoon
    } else {
      return nil
    }
    _ = tokens.takeWord("m")
  }

  /// None for an afternoon hour that is said to be in the morning.
  func apply(to time: LocalTime) -> LocalTime? {
    guard self == .afternoon || time.hour <= 12 else { return nil }
    return LocalTime(secondOfDay: time.secondOfDay % 43_200 + (self == .afternoon ? 43_200 : 0))
  }
}

extension WrittenTime.Zone {
  /// Reads a cell such as `+01:00` or `UTC-0500`, and the `1:00:00` that a spreadsheet makes of one.
  init?(_ text: String) {
    let bare = text.drop { $0 == "'" || $0 == "=" }
    guard let clock = WrittenTime("0:00 " + (bare.first?.isNumber == true ? "+" : "") + bare) else {
      return nil
    }
    self = clock.zone
  }

  /// Fails only for an offset that no place has.
  fileprivate init?(taking tokens: inout ArraySlice<DateToken>) {
    self = .unstated
    if tokens.takeWord("z", "utc") {
      self = .utc
    } else if tokens.takeWord("gmt") {
      self = UTCOffset(minutes: 0).map(Self.offset) ?? .utc
    } else if let name = tokens.first, DateWords.zones.contains(name.word) {
      tokens.removeFirst()
    }
    guard let first = tokens.first, first.isNumber, first.mark == .plus || first.mark == .minus
    else {
      return
    }
    tokens.removeFirst()
    var (hours, minutes) = (first.value / 100, first.value % 100)
    if first.digits <= 2 {
      (hours, minutes) = (first.value, tokens.takeClockPart(after: "h") ?? 0)
      _ = tokens.takeClockPart(after: "m")
    }
    guard first.digits <= 4, minutes < 60,
      let offset = UTCOffset(minutes: (first.mark == .minus ? -1 : 1) * (hours * 60 + minutes))
    else { return nil }
    self = .offset(offset)
    if !tokens.contains(where: \.isNumber) { tokens = [] }  // The zone's name, in brackets.
  }
}

extension ArraySlice<DateToken> {
  fileprivate mutating func takeWord(_ words: String...) -> Bool {
    guard let first, !first.isNumber, words.contains(first.word) else { return false }
    removeFirst()
    return true
  }

  /// Minutes or seconds: after a colon, or two digits after a point or a letter.
  fileprivate mutating func takeClockPart(after letter: String) -> Int? {
    let hasLetter = first?.isNumber == false && first?.word == letter
    guard let part = dropFirst(hasLetter ? 1 : 0).first, (1...2).contains(part.digits),
      part.mark == .colon || (part.digits == 2 && (hasLetter || part.mark == .point))
    else { return nil }
    removeFirst(hasLetter ? 2 : 1)
    return part.value
  }
}
