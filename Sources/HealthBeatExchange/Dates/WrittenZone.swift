import HealthBeatModel

/// What a file says about the zone of a time.
enum WrittenZone: Equatable, Sendable {
  case unstated
  /// The time is marked `Z` or `UTC`. It is an instant, and not what the person's clock showed.
  case utc
  /// The time is what the person's clock showed, and this is that clock's offset.
  case offset(UTCOffset)

  /// A clock that was at +00:00, as in London in winter.
  static let zeroOffset = UTCOffset(minutes: 0).map(Self.offset) ?? .utc

  /// Parses a cell such as `+01:00` or `UTC-0500`. It also accepts `1:00:00` and `=+01:00`, which
  /// is what a spreadsheet makes of an offset.
  init?(_ text: String) {
    let offset = text.drop { $0 == "'" || $0 == "=" }
    let missingSign = offset.first?.isNumber == true ? "+" : ""
    guard let midnight = WrittenTime("0:00 " + missingSign + offset) else { return nil }
    self = midnight.zone
  }

  /// Parses the tokens that follow a time, and removes those that it uses. If they name no zone,
  /// the result is `unstated`. Returns nil only for an offset that no place has.
  init?(taking tokens: inout ArraySlice<DateToken>) {
    self = .unstated
    if tokens.takeWord("z", "utc") {
      self = .utc
    } else if tokens.takeWord("gmt") {
      self = .zeroOffset
    } else if let name = tokens.first, DateWords.zoneNames.contains(name.word) {
      tokens.removeFirst()
    }

    guard let number = tokens.first, number.isNumber,
      number.separator == .plus || number.separator == .minus
    else { return }
    tokens.removeFirst()
    let hours: Int
    let minutes: Int
    if number.digitCount <= 2 {
      hours = number.value
      minutes = tokens.takeMinutesOrSeconds(after: "h") ?? 0
      _ = tokens.takeMinutesOrSeconds(after: "m")  // An offset's seconds are always zero.
    } else {
      hours = number.value / 100
      minutes = number.value % 100
    }
    let sign = number.separator == .minus ? -1 : 1
    guard number.digitCount <= 4, minutes < 60,
      let offset = UTCOffset(minutes: sign * (hours * 60 + minutes))
    else { return nil }
    self = .offset(offset)
    // Any words that remain are the zone's name, as in "GMT+0100 (Central European Time)".
    if !tokens.contains(where: \.isNumber) { tokens = [] }
  }
}
