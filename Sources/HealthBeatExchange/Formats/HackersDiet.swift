extension TableFormat {
  /// Each month has the header again, and a `StartTrend` row with its unit.
  static let hackersDiet = TableFormat(name: "The Hacker’s Diet Online") {
    $0.has("date", "weight", "rung", "flag")
  } arrange: { layout, _ in
    // Months that are shown in stones are stored in pounds.
    layout.unitRows = ("StartTrend", { ["0": .kilograms, "1": .pounds, "2": .pounds][$0[2]] })
    layout.readNote = { unescaped($0.stripped) }
  }

  /// Characters beyond Latin-1 are written as `\x{263a}`.
  private static func unescaped(_ note: String) -> String {
    var (result, rest) = ("", note[...])
    while let next = rest.first {
      let digits = rest.dropFirst(3).prefix(6).prefix(while: \.isHexDigit)
      if rest.hasPrefix("\\x{"), rest[digits.endIndex...].first == "}",
        let scalar = UInt32(digits, radix: 16).flatMap(Unicode.Scalar.init)
      {
        result.unicodeScalars.append(scalar)
        rest = rest[digits.endIndex...]
      } else {
        result.append(next)
      }
      rest.removeFirst()
    }
    return result
  }
}
