package struct Point: Equatable, Sendable {
  package var x: Double
  package var y: Double

  package init(x: Double, y: Double) { (self.x, self.y) = (x, y) }
}

package struct Size: Equatable, Sendable {
  package var width: Double
  package var height: Double

  package init(width: Double, height: Double) { (self.width, self.height) = (width, height) }
}

package struct Rect: Equatable, Sendable {
  package var x: Double
  package var y: Double
  package var width: Double
  package var height: Double

  package var maxX: Double { x + width }
  package var maxY: Double { y + height }
  package var centre: Point { Point(x: x + width / 2, y: y + height / 2) }

  package func overlaps(_ other: Rect) -> Bool {
    x < other.maxX && other.x < maxX && y < other.maxY && other.y < maxY
  }

  package func contains(_ point: Point) -> Bool {
    point.x >= x && point.x <= maxX && point.y >= y && point.y <= maxY
  }

  package func contains(_ other: Rect) -> Bool {
    other.x >= x && other.maxX <= maxX && other.y >= y && other.maxY <= maxY
  }

  func expanded(by margin: Double) -> Rect {
    Rect(x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin)
  }
}

extension Rect {
  package init(x: Double = 0, y: Double = 0, size: Size) {
    self.init(x: x, y: y, width: size.width, height: size.height)
  }
}

extension ClosedRange<Double> {
  package var length: Double { upperBound - lowerBound }
  package var middle: Double { (lowerBound + upperBound) / 2 }

  package init(around middle: Double, length: Double) {
    self = (middle - length / 2)...(middle + length / 2)
  }

  package func shifted(by distance: Double) -> Self {
    (lowerBound + distance)...(upperBound + distance)
  }

  /// The range that is `share` of the way to another.
  package func moved(towards other: Self, by share: Double) -> Self {
    Self(
      around: middle + (other.middle - middle) * share,
      length: length + (other.length - length) * share)
  }

  func including(_ value: Double) -> Self {
    Swift.min(lowerBound, value)...Swift.max(upperBound, value)
  }
}

/// Maps days and values to the page, and back.
package struct Projection: Equatable, Sendable {
  /// Day numbers, with the time of day as the fraction.
  package let days: ClosedRange<Double>
  package let values: ClosedRange<Double>
  package let plot: Rect

  package func x(ofDay day: Double) -> Double {
    plot.x + (day - days.lowerBound) / days.length * plot.width
  }
  package func day(atX x: Double) -> Double {
    days.lowerBound + (x - plot.x) / plot.width * days.length
  }

  package func y(ofValue value: Double) -> Double {
    plot.maxY - (value - values.lowerBound) / values.length * plot.height
  }

  package func value(atY y: Double) -> Double {
    values.lowerBound + (plot.maxY - y) / plot.height * values.length
  }

  func point(day: Double, value: Double) -> Point { Point(x: x(ofDay: day), y: y(ofValue: value)) }

  func point(_ index: Int, of series: Series) -> Point {
    point(day: series.days[index], value: series.values[index])
  }
}
