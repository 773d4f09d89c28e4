import GTKSupport
import HealthBeatChart

/// Draws the cursor in a clear area over the chart, and tells a screen reader of it.
@MainActor
final class CursorView {
  var cursor: ChartCursor? {
    didSet {
      guard cursor != oldValue else { return }
      area.redraw()
      chart.area.setAccessibleDescription(spoken ?? "")
    }
  }

  private let area: DrawingArea
  private let chart: ChartView

  init(in area: DrawingArea, over chart: ChartView) {
    (self.area, self.chart) = (area, chart)
    area.onDraw { [unowned self] cairo in
      guard let cursor, let data = chart.scene?.data, let layout = chart.layout else { return }
      ChartPainter(
        on: Canvas(borrowing: cairo), palette: chart.palette, typesetter: chart.typesetter
      )
      .draw(CursorLayout(cursor, of: data, over: layout, measuring: chart.typesetter))
    }
  }

  var spoken: String? {
    guard let cursor, let data = chart.scene?.data else { return nil }
    return data.readout(for: cursor).spoken
  }

  /// For when the chart beneath has moved.
  func follow() { if cursor != nil { area.redraw() } }
}
