/// How the weigh-ins in view are drawn.
package enum WeighInShape: Equatable, Sendable {
  /// A line through every weigh-in.
  case line([Point])
  /// One filled bar for each column of pixels, from its lowest value to its highest, with lines
  /// across the wide gaps between weigh-ins. Stroking a dense zigzag would be many times slower,
  /// and leaving points out of it would lose the extremes.
  case bars([Rect], gapLines: [[Point]])

  static let lineWidth = 2.0
  /// On screen and in a PNG, weigh-ins with less width than this for each are drawn as bars.
  private static let leastWidthPerPoint = 3.0
  /// In a PDF or an SVG, only more weigh-ins than this are drawn as bars.
  private static let mostVectorPoints = 5000.0

  init(_ series: TimeSeries, in projection: Projection, on viewport: Viewport) {
    let mostPoints =
      viewport.isVector ? Self.mostVectorPoints : projection.plot.width / Self.leastWidthPerPoint
    if Double(series.indices(in: projection.days).count) <= mostPoints {
      self = .line(projection.line(of: series))
    } else {
      let columns = PixelColumns(of: series, in: projection, scale: viewport.scale)
      self = .bars(columns.bars(lineWidth: Self.lineWidth), gapLines: columns.gapLines)
    }
  }
}
