import HealthBeatModel

// Here a range is the day numbers in view, and `limits` are all the days that can be shown.
extension ClosedRange<Double> {
  /// Returns the range moved to lie within the limits, or the limits themselves if it is longer.
  package func kept(within limits: Self) -> Self {
    guard length < limits.length else { return limits }
    let shiftLater = Swift.max(0, limits.lowerBound - lowerBound)
    let shiftEarlier = Swift.max(0, upperBound - limits.upperBound)
    return shifted(by: shiftLater - shiftEarlier)
  }

  /// Returns the range magnified by a factor, with the day `pivot` at the same place on screen. It
  /// is never shorter than a week or longer than the limits.
  package func zoomed(by factor: Double, about pivot: Double, within limits: Self) -> Self {
    let shortest = ChartData.fewestDaysInView
    let longest = Swift.max(limits.length, shortest)
    let ratio = (length / factor).clamped(to: shortest...longest) / length
    let start = pivot - (pivot - lowerBound) * ratio
    let end = pivot + (upperBound - pivot) * ratio
    return (start...end).kept(within: limits)
  }

  /// Returns what to show for a drag to this range. Past the limits the chart follows at half speed
  /// and then ever more slowly, so that it never overshoots by a sixth of its width.
  package func rubberBanded(at limits: Self) -> Self {
    let inside = kept(within: limits)
    let pull = middle - inside.middle
    let mostOvershoot = inside.length / 6
    return inside.shifted(by: mostOvershoot * pull / (abs(pull) + 2 * mostOvershoot))
  }

  /// Returns the range moved just far enough to show a day, with a margin beside it.
  package func revealing(_ day: Double, within limits: Self) -> Self {
    let margin = length / 20
    let shiftLater = Swift.max(0, day + margin - upperBound)
    let shiftEarlier = Swift.max(0, lowerBound - (day - margin))
    return shifted(by: shiftLater - shiftEarlier).kept(within: limits)
  }
}
