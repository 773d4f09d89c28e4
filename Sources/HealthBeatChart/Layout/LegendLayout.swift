import HealthBeatModel
import HealthBeatWording

/// The legend at the foot of a saved picture, which has no window around it to say what it shows.
struct LegendLayout {
  struct Item {
    let mark: ChartMark
    let sample: Rect
    let label: ChartLabel
  }

  private static let margin = 8.0
  private static let gapBetweenItems = 10.0
  private static let sampleSize = Size(width: 18, height: 14)

  /// The main series' name.
  let title: ChartLabel
  private(set) var items: [Item] = []
  let size: Size

  /// Returns nil for a chart of weight alone, whose few lines are told by their labels.
  init?(_ data: ChartData, layers: Set<Layer>, width: Double, measuring: some TextMeasuring) {
    let legend = data.legend(layers: layers).filter { !$0.mark.isLabelledOnChart }
    let hasMore = legend.contains { $0.mark == .secondSeries || $0.mark == .doses }
    guard !legend.isEmpty, hasMore || data.series.kind != .weight else { return nil }

    let room = width - 2 * Self.margin
    title = ChartLabel(
      data.series.kind.title, style: .smallBold, atMost: room, measuring: measuring
    )
    .placed(x: Self.margin, y: Self.margin)
    let rowHeight = max(title.frame.height, Self.sampleSize.height)
    var corner = Point(x: title.frame.maxX + Self.gapBetweenItems, y: Self.margin)
    for item in legend {
      let label = ChartLabel(
        item.title, style: .small, atMost: room - Self.sampleSize.width, measuring: measuring)
      if corner.x + Self.sampleSize.width + label.frame.width > width - Self.margin {
        corner = Point(x: Self.margin, y: corner.y + rowHeight)
      }
      let sampleY = (corner.y + (rowHeight - Self.sampleSize.height) / 2).rounded()
      let sample = Rect(x: corner.x, y: sampleY, size: Self.sampleSize)
      let placed = label.placed(x: sample.maxX, y: corner.y)
      items.append(Item(mark: item.mark, sample: sample, label: placed))
      corner.x = placed.frame.maxX + Self.gapBetweenItems
    }
    size = Size(width: width, height: corner.y + rowHeight + Self.margin)
  }
}
