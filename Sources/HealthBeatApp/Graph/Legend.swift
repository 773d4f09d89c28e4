import GTKSupport
import HealthBeatChart

/// Names each mark on the chart, beside a sample of it. The names run on in rows. If that would take
/// over two, the marks that have a label on the chart itself are left out.
@MainActor
final class Legend: Owner, CustomLayout {
  private static let sampleSize = Size(width: 18, height: 14)
  private static let gapBetweenItems = 14.0
  private static let gapBetweenRows = 2.0
  private static let mostRows = 2

  let lifetime = Lifetime()
  private let box: Box
  private let chart: ChartView
  private var items: [ChartMark: Widget] = [:]
  private var labels: [ChartMark: Label] = [:]
  private var samples: [DrawingArea] = []
  private var marks: [ChartMark] = []

  init(in box: Box, for chart: ChartView) {
    self.box = box
    self.chart = chart
    for mark in ChartMark.allCases { addItem(for: mark) }
    box.setLayout(self)
    Appearance.onChange(owner: self) { $0.redrawSamples() }
  }

  func show(_ legend: [LegendItem]) {
    marks = legend.map(\.mark)
    for item in legend { labels[item.mark]?.text = item.title }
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
    let label = Label(styles: "caption", "faint")
    label.ellipsize()
    item.setChildren([sample, label])
    labels[mark] = label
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
    let narrowest = SizeRequest(covering: marks.compactMap { items[$0]?.measureWidth() }).minimum
    return SizeRequest(minimum: narrowest, natural: places(width: .infinity).last?.frame.maxX ?? 0)
  }

  /// The height must never fall as the width does, even when marks are left out. GTK takes the height
  /// of two widths that agree for that of every width between them.
  func measureHeight(forWidth width: Double?) -> SizeRequest {
    let width = width ?? .infinity
    let rowBottoms = Set(places(of: marks, width: width).map(\.frame.maxY)).sorted()
    let height = max(
      rowBottoms.prefix(Self.mostRows).last ?? 0, places(width: width).last?.frame.maxY ?? 0)
    return SizeRequest(minimum: height, natural: height)
  }

  func placeChildren(width: Double, height: Double) {
    let places = places(width: width)
    for (mark, item) in items {
      let frame = places.first { $0.mark == mark }?.frame
      item.setShownByParent(frame != nil)
      guard let frame else { continue }
      let x = box.isRightToLeft ? width - frame.maxX : frame.x
      item.place(x: x, y: frame.y, width: frame.width, height: frame.height)
    }
  }

  private func places(width: Double) -> [(mark: ChartMark, frame: Rect)] {
    let all = places(of: marks, width: width)
    let rowCount = Set(all.map(\.frame.y)).count
    guard rowCount > Self.mostRows else { return all }
    return places(of: marks.filter { !$0.isLabelledOnChart }, width: width)
  }

  private func places(of marks: [ChartMark], width: Double) -> [(mark: ChartMark, frame: Rect)] {
    let heights = marks.compactMap { items[$0]?.measureHeight(forWidth: nil) }
    let rowHeight = SizeRequest(covering: heights).natural
    var corner = Point(x: 0, y: 0)
    return marks.map { mark in
      let size = Size(
        width: min(items[mark]?.measureWidth().natural ?? 0, width), height: rowHeight)
      if corner.x > 0, corner.x + size.width > width {
        corner = Point(x: 0, y: corner.y + rowHeight + Self.gapBetweenRows)
      }
      let frame = Rect(x: corner.x, y: corner.y, size: size)
      corner.x = frame.maxX + Self.gapBetweenItems
      return (mark, frame)
    }
  }
}
