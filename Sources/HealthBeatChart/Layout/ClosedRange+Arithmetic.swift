extension ClosedRange<Double> {
  package var length: Double { upperBound - lowerBound }
  package var middle: Double { (lowerBound + upperBound) / 2 }

  package init(around middle: Double, length: Double) {
    self = (middle - length / 2)...(middle + length / 2)
  }

  package func shifted(by distance: Double) -> Self {
    (lowerBound + distance)...(upperBound + distance)
  }

  /// Interpolates between two ranges: a share of 0 gives this one, and 1 gives the other.
  package func moved(towards other: Self, by share: Double) -> Self {
    Self(
      around: middle + (other.middle - middle) * share,
      length: length + (other.length - length) * share)
  }

  /// Returns the range, widened if need be to contain a value.
  func including(_ value: Double) -> Self {
    Swift.min(lowerBound, value)...Swift.max(upperBound, value)
  }
}
