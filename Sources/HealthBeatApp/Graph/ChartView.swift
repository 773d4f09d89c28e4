import GTKSupport
import HealthBeatChart
import HealthBeatModel
import Platform

/// A chart in a drawing area. The painted chart is kept as a picture, so it is painted again only
/// when something on it changes, and never for a swipe or a cursor.
@MainActor
final class ChartView: Owner {
  /// All that decides what is on the chart, apart from the widget's size and look.
  struct Scene {
    /// The diary, and the calm mode to show it in.
    var data: ChartData
    var days: ClosedRange<Double>
    /// The range of the value axis. If this is nil, the axis fits the days in view.
    var values: ClosedRange<Double>?
    var layers: Set<Layer>
    /// The readings that Max, Average and Min describe. If this is nil, they describe those in view.
    var selection: Range<Int>?
  }

  let lifetime = Lifetime()
  let area: DrawingArea
  var scene: Scene? {
    didSet { invalidate() }
  }
  private(set) var palette = Palette.light
  private(set) lazy var typesetter = Typesetter(taking: area.makeTextContext())

  private var cachedLayout: ChartLayout?
  private var cachedPicture: Picture?
  /// The area's `fontVersion` when `typesetter` was made.
  private var fontVersion: Int?

  init(in area: DrawingArea) {
    self.area = area
    area.onDraw(owner: self) { view, cairo in view.draw(on: Canvas(borrowing: cairo)) }
    area.onScaleChange(owner: self) { $0.invalidate() }
    Appearance.onChange(owner: self) { $0.invalidate() }
  }

  /// Where everything on the chart is, for the area's present size and font. Nil without a scene.
  var layout: ChartLayout? {
    if area.fontVersion != fontVersion {
      typesetter = Typesetter(taking: area.makeTextContext())
      fontVersion = area.fontVersion
      cachedLayout = nil
    }
    let viewport = Viewport(of: area)
    if cachedLayout?.viewport != viewport, let scene {
      cachedLayout = ChartLayout(
        scene.data, days: scene.days, values: scene.values, layers: scene.layers,
        selection: scene.selection, on: viewport,
        measuring: typesetter)
      cachedPicture = nil
    }
    return cachedLayout
  }

  private func invalidate() {
    cachedLayout = nil
    cachedPicture = nil
    area.redraw()
  }

  private func draw(on canvas: Canvas) {
    guard let layout, area.width > 0, area.height > 0 else { return }
    let currentPalette = Palette(of: area)
    if currentPalette != palette {
      palette = currentPalette
      cachedPicture = nil
    }
    let picture = cachedPicture ?? paint(layout)
    cachedPicture = picture
    canvas.draw(picture)
  }

  private func paint(_ layout: ChartLayout) -> Picture {
    Picture(size: layout.viewport.size, scale: layout.viewport.scale) { canvas in
      ChartPainter(on: canvas, palette: palette, typesetter: typesetter).draw(layout)
      trace("chart \(Self.axisRangesText(of: layout))")
    }
  }

  private static func axisRangesText(of layout: ChartLayout) -> String {
    guard let projection = layout.projection else { return "" }
    let days = projection.days
    let values = projection.values
    return "\(days.lowerBound) \(days.upperBound) \(values.lowerBound) \(values.upperBound)"
  }
}

extension Viewport {
  @MainActor init(of widget: Widget) {
    self.init(size: Size(width: widget.width, height: widget.height), scale: widget.scale)
  }
}

extension Palette {
  /// The colours for the desktop's present look.
  @MainActor init(of widget: Widget) {
    let accent = Appearance.accent(of: widget)
    self.init(
      isDark: Appearance.isDark, isHighContrast: Appearance.isHighContrast,
      accent: Colour(red: accent.red, green: accent.green, blue: accent.blue))
  }
}
