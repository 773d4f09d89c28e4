/// Writes whole thousandths as a decimal with at least `decimals` places, and more where needed.
package func decimalText(thousandths: Int, decimals: Int = 0, mark: String = ".") -> String {
  var fraction = padded(abs(thousandths) % 1000, to: 3)
  while fraction.utf8.count > decimals, fraction.utf8.last == UInt8(ascii: "0") {
    fraction.removeLast()
  }
  let whole = (thousandths < 0 ? "-" : "") + String(abs(thousandths) / 1000)
  return fraction.isEmpty ? whole : whole + mark + fraction
}

/// Writes a number that is not negative with leading zeros.
package func padded(_ number: Int, to width: Int) -> String {
  let digits = String(number)
  return String(repeating: "0", count: max(0, width - digits.utf8.count)) + digits
}

/// The value in thousandths, rounded to a multiple of `step` of them.
package func roundedThousandths(_ value: Double, step: Int = 1) -> Int {
  // The nudge sends halves such as 80.05, which binary holds a hair low, away from zero.
  let steps = value * 1000 / Double(step)
  return Int((steps + (steps < 0 ? -1e-7 : 1e-7)).rounded()) * step
}

extension Comparable {
  @inlinable package func clamped(to limits: ClosedRange<Self>) -> Self {
    min(max(self, limits.lowerBound), limits.upperBound)
  }
}

extension RandomAccessCollection where Index == Int {
  /// The first index that passes `test`, where every later one passes too; else `endIndex`.
  @inlinable package func partitionPoint(_ test: (Element) -> Bool) -> Int {
    var (low, high) = (startIndex, endIndex)
    while low < high {
      let middle = (low + high) / 2
      if test(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
