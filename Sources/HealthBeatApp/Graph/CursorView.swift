import GTKSupport
import HealthBeatChart

/// Draws the mark and the tooltip for the reading, event, period or goal that the user is pointing at. It has
/// a transparent area of its own in front of the chart, so that the chart need not be drawn again.
@MainActor
final class CursorView: Owner {
  let lifetime = Lifetime()
  let cursorChanged = Signal<Void>()
  /// Whether the Measure button is down, so that dragging and the arrow keys pick a period.
  var isMeasuring = false {
    didSet { cursor = nil }
  }
  var cursor: ChartCursor? {
    didSet {
      guard cursor != oldValue else { return }
      // GTK skips an invisible area, but would blend an empty one into every frame.
      area.opacity = cursor == nil ? 0 : 1
      area.redraw()
      let selection = chart.scene?.data.readings(selectedBy: cursor)
      if selection != chart.scene?.selection { chart.scene?.selection = selection }
      chart.area.setAccessibleDescription(spokenText ?? "")
      cursorChanged.emit()
    }
  }

  private let area: DrawingArea
  private let chart: ChartView

  init(in area: DrawingArea, over chart: ChartView) {
    self.area = area
    self.chart = chart
    area.opacity = 0
    area.onDraw(owner: self) { view, cairo in view.draw(on: Canvas(borrowing: cairo)) }
  }

  /// What a screen reader says for the cursor, or nil if there is no cursor.
  var spokenText: String? {
    guard let cursor, let data = chart.scene?.data else { return nil }
    return data.spokenText(for: cursor)
  }

  var hasPeriod: Bool {
    if case .period = cursor { true } else { false }
  }

  var hasChosenPhase: Bool {
    if case .phase = cursor { true } else { false }
  }

  /// Call this before the user pans or zooms. A chosen phase stays, so that it can be looked at.
  func clearUnlessOnPhase() {
    if !hasChosenPhase { cursor = nil }
  }

  func chartDidMove() {
    if cursor != nil { area.redraw() }
  }

  private func draw(on canvas: Canvas) {
    guard let cursor, let data = chart.scene?.data, let layout = chart.layout else { return }
    let painter = ChartPainter(on: canvas, palette: chart.palette, typesetter: chart.typesetter)
    painter.draw(CursorLayout(cursor, of: data, over: layout, measuring: chart.typesetter))
  }
}
