import GTKSupport
import HealthBeatChart

/// Names each mark on the chart, beside a sample of it. The names run on in as many rows as they need.
@MainActor
final class Legend: Owner, CustomLayout {
  private static let sampleSize = Size(width: 18, height: 14)
  private static let gapBetweenItems = 14.0
  private static let gapBetweenRows = 2.0

  let lifetime = Lifetime()
  private let box: Box
  private let chart: ChartView
  private var items: [ChartMark: Widget] = [:]
  private var samples: [DrawingArea] = []
  private var marks: [ChartMark] = []

  init(in box: Box, for chart: ChartView) {
    self.box = box
    self.chart = chart
    for mark in ChartMark.allCases { addItem(for: mark) }
    box.setLayout(self)
    Appearance.onChange(owner: self) { $0.redrawSamples() }
  }

  func show(_ newMarks: [ChartMark]) {
    marks = newMarks
    for (mark, item) in items { item.isVisible = marks.contains(mark) }
    box.isVisible = !marks.isEmpty
    redrawSamples()
  }

  private func addItem(for mark: ChartMark) {
    let sample = DrawingArea()
    sample.setContentSize(width: Self.sampleSize.width, height: Self.sampleSize.height)
    sample.align(vertically: .centre)
    sample.setReachable(false)
    let position = samples.count
    samples.append(sample)
    sample.onDraw(owner: self) { legend, cairo in
      legend.draw(mark, in: legend.samples[position], on: Canvas(borrowing: cairo))
    }
    let item = Box(spacing: 5)
    item.setChildren([sample, Label(mark.title, styles: "caption", "faint")])
    items[mark] = item
    box.append(item)
  }

  private func draw(_ mark: ChartMark, in sample: DrawingArea, on canvas: Canvas) {
    let painter = ChartPainter(
      on: canvas, palette: Palette(of: sample), typesetter: chart.typesetter)
    painter.drawSample(of: mark, on: Viewport(of: sample), hasTrend: marks.contains(.trend))
  }

  private func redrawSamples() {
    for sample in samples { sample.redraw() }
  }

  // MARK: CustomLayout

  func measureWidth() -> SizeRequest {
    let widest = SizeRequest(covering: shownItems.map { $0.measureWidth() }).natural
    return SizeRequest(minimum: widest, natural: frames(width: .infinity).last?.maxX ?? 0)
  }

  func measureHeight(forWidth width: Double?) -> SizeRequest {
    let height = frames(width: width ?? .infinity).last?.maxY ?? 0
    return SizeRequest(minimum: height, natural: height)
  }

  func placeChildren(width: Double, height: Double) {
    for (item, frame) in zip(shownItems, frames(width: width)) {
      let x = box.isRightToLeft ? width - frame.maxX : frame.x
      item.place(x: x, y: frame.y, width: frame.width, height: frame.height)
    }
  }

  private var shownItems: [Widget] { marks.compactMap { items[$0] } }

  private func frames(width: Double) -> [Rect] {
    let rowHeight = SizeRequest(covering: shownItems.map { $0.measureHeight(forWidth: nil) })
      .natural
    var corner = Point(x: 0, y: 0)
    return shownItems.map { item in
      let size = Size(width: item.measureWidth().natural, height: rowHeight)
      if corner.x > 0, corner.x + size.width > width {
        corner = Point(x: 0, y: corner.y + rowHeight + Self.gapBetweenRows)
      }
      let frame = Rect(x: corner.x, y: corner.y, size: size)
      corner.x = frame.maxX + Self.gapBetweenItems
      return frame
    }
  }
}
