extension Comparable {
  /// The nearest value within `limits`.
  @inlinable package func clamped(to limits: ClosedRange<Self>) -> Self {
    min(max(self, limits.lowerBound), limits.upperBound)
  }
}

extension RandomAccessCollection where Index == Int {
  /// Finds the first element that passes `test` by binary search, and returns its index, or
  /// `endIndex` if none passes. Every element after one that passes must pass too.
  @inlinable package func partitionPoint(_ test: (Element) -> Bool) -> Int {
    var low = startIndex
    var high = endIndex
    while low < high {
      let middle = (low + high) / 2
      if test(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
