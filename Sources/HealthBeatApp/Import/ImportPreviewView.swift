import GTKSupport
import HealthBeatChart
import HealthBeatExchange
import HealthBeatModel
import Platform

/// Shows what an import would add: a headline, the open questions, a note, a small chart and the
/// first rows. The choosers of columns and people appear only where they are needed or asked for.
@MainActor
final class ImportPreviewView: Owner {
  /// For text at 100%.
  private static let chartHeight = 180.0

  let lifetime = Lifetime()
  let box: Box
  let controls = ImportControls()
  let textSection = ImportTextSection()
  let columnsSection = ImportColumnsSection()
  let peopleSection = ImportPeopleSection()
  /// Emitted when Show Weights has been clicked. That button is then gone, and so is the focus.
  let weightsRevealed = Signal<Void>()
  private let heading: Box
  private let headlineLabel = Label(styles: "title-3", wraps: true)
  private let sourceLabel = Label(remark: "")
  private let chart = ChartView(in: DrawingArea())
  private let chartFrame: Box
  private let sectionsBox = Box(vertical: true, spacing: 18)
  private let showWeightsButton = Button(tr("Show Weights"), styles: "pill")
  private let columnsButton = Button(tr("Choose Columns"), styles: "pill")
  private var summary: ImportSummary?
  private var showsWeights = true
  /// Once the columns are shown they stay, so that a choice can always be taken back.
  private var showsColumns = false

  init() {
    chart.area.setContentSize(height: Self.chartHeight * Appearance.textScale)
    chartFrame = Box(column: [chart.area], spacing: 0, styles: "small-chart")
    chartFrame.clipToCorners()
    heading = Box(column: [headlineLabel, sourceLabel], spacing: 3)
    box = Box(
      column: [
        heading, columnsSection.box, peopleSection.box, controls.box, textSection.box, chartFrame,
        sectionsBox, showWeightsButton, columnsButton,
      ],
      spacing: 18)
    showWeightsButton.align(horizontally: .centre)
    showWeightsButton.onClick(owner: self) { $0.revealWeights() }
    columnsButton.align(horizontally: .centre)
    columnsButton.onClick(owner: self) { $0.revealColumns() }
  }

  /// Hides the view until the next preview. Without `showsWeights`, as in calm mode, the chart and
  /// the sample rows wait behind a button.
  func reset(showsWeights: Bool, ownKinds: [MeasurementKind]) {
    self.showsWeights = showsWeights
    showsColumns = false
    columnsSection.reset(ownKinds: ownKinds)
    peopleSection.reset()
    textSection.reset()
    box.isVisible = false
  }

  func show(_ summary: ImportSummary) {
    self.summary = summary
    box.isVisible = true
    heading.isVisible = true
    headlineLabel.text = summary.headline
    sourceLabel.text = summary.sourceText
    showsColumns = (showsColumns || summary.needsColumnsChosen) && !summary.outlines.isEmpty
    columnsSection.box.isVisible = showsColumns
    columnsButton.isVisible = !showsColumns && !summary.outlines.isEmpty
    if showsColumns { columnsSection.show(summary.outlines, showsWeights: showsWeights) }
    peopleSection.show(summary.household, unit: summary.unit, showsWeights: showsWeights)
    controls.show(summary)
    textSection.show(summary.preview.textSample)
    showWeightsButton.isVisible = !showsWeights
    if showsWeights { showWeights(of: summary) } else { showWarnings(of: summary) }
  }

  private func revealWeights() {
    showsWeights = true
    if let summary { show(summary) }
    weightsRevealed.emit()
  }

  private func revealColumns() {
    showsColumns = true
    if let summary { show(summary) }
    columnsSection.focusFirstChooser()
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
    sectionsBox.isVisible = !sections.isEmpty
  }

  /// Shows only the chooser of text encodings, for files that might be read with another.
  func showEncodingChooserAlone() {
    box.isVisible = true
    for part in box.children { part.isVisible = false }
    textSection.showChooserAlone()
  }

  /// Frees the chart's data, which may be large.
  func clearChart() {
    chart.scene = nil
    summary = nil
  }
}
