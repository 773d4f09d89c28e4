import GTKSupport
import HealthBeatChart
import HealthBeatExchange
import Platform

/// Shows what an import would add: a headline, the open questions, a note, a small chart and the
/// first rows.
@MainActor
struct ImportPreviewView {
  /// For text at 100%.
  private static let chartHeight = 180.0

  let box: Box
  let controls = ImportControls()
  let textSection = ImportTextSection()
  private let heading: Box
  private let headlineLabel = Label(styles: "title-3", wraps: true)
  private let sourceLabel = Label(remark: "")
  private let chart = ChartView(in: DrawingArea())
  private let chartFrame: Box
  private let sectionsBox = Box(vertical: true, spacing: 18)

  init() {
    chart.area.setContentSize(height: Self.chartHeight * Appearance.textScale)
    chartFrame = Box(column: [chart.area], spacing: 0, styles: "small-chart")
    chartFrame.clipToCorners()
    heading = Box(column: [headlineLabel, sourceLabel], spacing: 3)
    box = Box(
      column: [heading, controls.box, textSection.box, chartFrame, sectionsBox], spacing: 18)
  }

  func show(_ summary: ImportSummary) {
    box.isVisible = true
    heading.isVisible = true
    sectionsBox.isVisible = true
    headlineLabel.text = summary.headline
    sourceLabel.text = summary.sourceText
    controls.show(summary.preview)
    textSection.show(summary.preview.textSample)

    let data = summary.chartData
    let days = data.days(for: .all, layers: [])
    chart.scene = ChartView.Scene(data: data, days: days, layers: [.weighIns])
    chart.area.setAccessibleName(data.description(of: days))
    chartFrame.isVisible = data.count > 0

    let sections = summary.sections.map { section in
      let lines = Label(section.lines.joined(separator: "\n"), styles: "numeric", wraps: true)
      return Box(section: section.title, lines)
    }
    sectionsBox.setChildren(sections)
  }

  /// Shows only the chooser of text encodings, for files that might be read with another.
  func showEncodingChooserAlone() {
    box.isVisible = true
    for part in [heading, controls.box, chartFrame, sectionsBox] { part.isVisible = false }
    textSection.showChooserAlone()
  }

  /// Frees the chart's data, which may be large.
  func clearChart() { chart.scene = nil }
}
