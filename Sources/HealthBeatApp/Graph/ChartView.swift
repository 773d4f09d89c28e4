import GTKSupport
import HealthBeatChart
import HealthBeatModel
import Platform

/// A chart in a drawing area. The painted chart is kept as a picture, so it is painted again only
/// when something on it changes, and never for a swipe or a cursor.
@MainActor
final class ChartView {
  /// All that decides what is on the chart, apart from the widget's size and look.
  struct Scene {
    var data: ChartData
    var days: ClosedRange<Double>
    var values: ClosedRange<Double>?
    var layers: Set<Layer>
  }

  let area: DrawingArea
  var topInset: @MainActor () -> Double = { 0 }
  var scene: Scene? { didSet { invalidate() } }
  private(set) var palette = Palette.light
  private(set) lazy var typesetter = Typesetter(taking: area.makeTextContext())
  private var cachedLayout: ChartLayout?
  private var picture: Picture?
  private var fontVersion = -1

  init(in area: DrawingArea) {
    self.area = area
    area.onDraw { [unowned self] in draw(on: Canvas(borrowing: $0)) }
    area.onChange(of: "scale-factor") { [unowned self] in invalidate() }
    Appearance.onChange { [unowned self] in invalidate() }
  }

  var layout: ChartLayout? {
    let viewport = Viewport(
      size: Size(width: area.width, height: area.height), scale: area.scale, topInset: topInset())
    if area.fontVersion != fontVersion {
      (typesetter, fontVersion, cachedLayout) = (
        Typesetter(taking: area.makeTextContext()), area.fontVersion, nil
      )
    }
    if cachedLayout?.viewport != viewport, let scene {
      cachedLayout = ChartLayout(
        scene.data, days: scene.days, values: scene.values, layers: scene.layers, on: viewport,
        measuring: typesetter)
      picture = nil
    }
    return cachedLayout
  }

  private func invalidate() {
    (cachedLayout, picture) = (nil, nil)
    area.redraw()
  }

  private func draw(on canvas: Canvas) {
    guard let layout, area.width > 0, area.height > 0 else { return }
    let current = Palette(of: area)
    if current != palette { (palette, picture) = (current, nil) }
    let painted =
      picture
      ?? Picture(size: layout.viewport.size, scale: layout.viewport.scale) { canvas in
        ChartPainter(on: canvas, palette: palette, typesetter: typesetter).draw(layout)
        trace(
          "chart \(layout.projection.map { "\($0.days.lowerBound) \($0.days.upperBound) \($0.values.lowerBound) \($0.values.upperBound)" } ?? "")"
        )
      }
    picture = painted
    canvas.draw(painted)
  }
}

extension Palette {
  /// The desktop's present look.
  @MainActor init(of widget: Widget) {
    let accent = Appearance.accent(of: widget)
    self.init(
      isDark: Appearance.isDark, isHighContrast: Appearance.isHighContrast,
      accent: Colour(red: accent.red, green: accent.green, blue: accent.blue))
  }
}
