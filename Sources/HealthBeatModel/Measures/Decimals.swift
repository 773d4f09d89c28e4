/// Writes whole thousandths as a decimal with at least `decimals` places, and more where needed.
package func decimalText(thousandths: Int, decimals: Int = 0, mark: String = ".") -> String {
  var fraction = padded(abs(thousandths) % 1000, to: 3)
  while fraction.utf8.count > decimals, fraction.utf8.last == UInt8(ascii: "0") {
    fraction.removeLast()
  }
  let whole = (thousandths < 0 ? "-" : "") + String(abs(thousandths) / 1000)
  return fraction.isEmpty ? whole : whole + mark + fraction
}

/// Writes a number with leading zeros, to fill `width` digits. It must not be negative.
package func padded(_ number: Int, to width: Int) -> String {
  let digits = String(number)
  return String(repeating: "0", count: max(0, width - digits.utf8.count)) + digits
}

/// The value in thousandths, rounded to a multiple of `step` of them.
package func roundedThousandths(_ value: Double, step: Int = 1) -> Int {
  // A Double stores a value such as 80.05 slightly too low. The nudge makes it round away from
  // zero, as the exact decimal would.
  let nudge = 1e-7
  let steps = value * 1000 / Double(step)
  return Int((steps + (steps < 0 ? -nudge : nudge)).rounded()) * step
}

/// The value of one to nine ASCII digits. Returns nil for anything else.
package func digitsValue(_ bytes: some Collection<UInt8>) -> Int? {
  let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
  guard (1...9).contains(bytes.count), bytes.allSatisfy(digits.contains) else { return nil }
  return bytes.reduce(0) { $0 * 10 + Int($1 - digits.lowerBound) }
}

/// Reads two or three numbers with a separator between them, as in `07:05` or `2025-03-02`.
func digitGroups(_ bytes: some Collection<UInt8>, separator: Unicode.Scalar) -> (Int, Int, Int?)? {
  let separator = UInt8(ascii: separator)
  guard let firstEnd = bytes.firstIndex(of: separator), let first = digitsValue(bytes[..<firstEnd])
  else { return nil }
  let rest = bytes[bytes.index(after: firstEnd)...]
  let secondEnd = rest.firstIndex(of: separator) ?? rest.endIndex
  guard let second = digitsValue(rest[..<secondEnd]) else { return nil }
  guard secondEnd != rest.endIndex else { return (first, second, nil) }
  return digitsValue(rest[rest.index(after: secondEnd)...]).map { (first, second, $0) }
}
