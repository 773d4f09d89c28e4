import GTKSupport
import HealthBeatChart
import HealthBeatExchange
import Platform

/// Shows what an import would add: a headline, the open questions, a note, a small chart and the
/// first rows.
@MainActor
final class ImportPreviewView: Owner {
  /// For text at 100%.
  private static let chartHeight = 180.0

  let lifetime = Lifetime()
  let box: Box
  let controls = ImportControls()
  let textSection = ImportTextSection()
  /// Emitted when Show Weights has been clicked. That button is then gone, and so is the focus.
  let weightsRevealed = Signal<Void>()
  private let heading: Box
  private let headlineLabel = Label(styles: "title-3", wraps: true)
  private let sourceLabel = Label(remark: "")
  private let chart = ChartView(in: DrawingArea())
  private let chartFrame: Box
  private let sectionsBox = Box(vertical: true, spacing: 18)
  private let showWeightsButton = Button(tr("Show Weights"))
  private var summary: ImportSummary?
  private var showsWeights = true

  init() {
    chart.area.setContentSize(height: Self.chartHeight * Appearance.textScale)
    chartFrame = Box(column: [chart.area], spacing: 0, styles: "small-chart")
    chartFrame.clipToCorners()
    heading = Box(column: [headlineLabel, sourceLabel], spacing: 3)
    box = Box(
      column: [heading, controls.box, textSection.box, chartFrame, sectionsBox, showWeightsButton],
      spacing: 18)
    showWeightsButton.onClick(owner: self) { $0.revealWeights() }
  }

  /// Hides the view until the next preview. Without `showsWeights`, as in calm mode, the chart and
  /// the sample rows wait behind a button.
  func reset(showsWeights: Bool) {
    self.showsWeights = showsWeights
    textSection.reset()
    box.isVisible = false
  }

  func show(_ summary: ImportSummary) {
    self.summary = summary
    box.isVisible = true
    heading.isVisible = true
    headlineLabel.text = summary.headline
    sourceLabel.text = summary.sourceText
    controls.show(summary.preview)
    textSection.show(summary.preview.textSample)
    showWeightsButton.isVisible = !showsWeights
    if showsWeights { showWeights(of: summary) } else { showWarnings(of: summary) }
  }

  private func revealWeights() {
    showsWeights = true
    if let summary { show(summary) }
    weightsRevealed.emit()
  }

  private func showWarnings(of summary: ImportSummary) {
    chartFrame.isVisible = false
    let titles = summary.sections.filter(\.isWarning).map(\.title)
    sectionsBox.setChildren(titles.map { Label($0, styles: "heading", wraps: true) })
    sectionsBox.isVisible = !titles.isEmpty
  }

  private func showWeights(of summary: ImportSummary) {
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
    sectionsBox.isVisible = true
  }

  /// Shows only the chooser of text encodings, for files that might be read with another.
  func showEncodingChooserAlone() {
    box.isVisible = true
    for part in [heading, controls.box, chartFrame, sectionsBox, showWeightsButton] {
      part.isVisible = false
    }
    textSection.showChooserAlone()
  }

  /// Frees the chart's data, which may be large.
  func clearChart() {
    chart.scene = nil
    summary = nil
  }
}
