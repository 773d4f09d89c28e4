/// Converts days and values to positions on the chart, and back.
package struct Projection: Equatable, Sendable {
  /// The day numbers at the plot's left and right edges, with the time of day as the fraction.
  package let days: ClosedRange<Double>
  /// The values at the plot's bottom and top edges.
  package let values: ClosedRange<Double>
  package let plot: Rect

  var widthPerDay: Double { plot.width / days.length }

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

  func point(at index: Int, of series: TimeSeries) -> Point {
    point(day: series.days[index], value: series.values[index])
  }
}
