import GTKSupport
import HealthBeatChart
import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Reads files, shows what importing them would do, and does it. All that takes time happens off
/// the main thread and can be cancelled.
@MainActor
final class ImportDialog {
  private unowned let owner: MainWindow
  private let queue = WorkQueue()
  private let dialog: Dialog
  private let activity = Label(styles: "faint")
  private let bar = ProgressBar(name: tr("Progress"))
  private let working: Box
  private let headline = Label(styles: "title-3", wraps: true)
  private let origin = Label(styles: "faint", wraps: true)
  private let controls = ImportControls()
  private let chart = ChartView(in: DrawingArea())
  private let chartFrame: Box
  private let sections = Box(vertical: true, spacing: 18)
  private let content: Box

  private var files: ImportFiles?
  private var options = ImportOptions(zone: .local, today: SystemClock.today)
  private var preview: ImportPreview?
  /// The work in hand. The result of any other is stale, and is dropped.
  private var progress: WorkProgress?

  init(in owner: MainWindow) {
    self.owner = owner
    working = Box(column: [activity, bar], spacing: 8)
    chartFrame = Box(column: [chart.area], spacing: 0, styles: "small-chart")
    chartFrame.clipToCorners()
    chart.area["content-height"] = Int(180 * Appearance.textScale)
    content = Box(
      column: [Box(column: [headline, origin], spacing: 3), controls.box, chartFrame, sections],
      spacing: 18)
    dialog = Dialog(
      in: owner.dialogs, title: tr("Import"), confirm: tr("Import"), width: 480,
      body: [working, content])
    dialog.confirmButton.onClick { [unowned self] in add() }
    dialog.onClose = { [unowned self] in
      progress?.cancel()
      (progress, files, preview, chart.scene) = (nil, nil, nil, nil)
    }
    controls.onChange = { [unowned self] edit in
      edit(&options)
      makePreview()
    }
  }

  func open(_ paths: [String]) {
    dialog.close()
    options = ImportOptions(zone: .local, today: SystemClock.today)
    options.usualUnit = owner.session.diary.unit
    content.isVisible = false
    let progress = begin(tr("Reading…"))
    dialog.open()
    queue.run {
      try ImportFiles(reading: paths, progress: progress)
    } then: { [unowned self] result in
      guard progress === self.progress else { return }
      files = try? result.get()
      if let error = result.failure { end(with: error) } else { makePreview() }
    }
  }

  /// Starts a piece of work, in place of any other. Without a title the bar stays as it is.
  private func begin(_ title: String?) -> WorkProgress {
    progress?.cancel()
    let new = WorkProgress { [weak self] fraction in onMainLoop { self?.bar.fraction = fraction } }
    progress = new
    if let title { (activity.text, bar.fraction, working.isVisible) = (title, 0, true) }
    dialog.confirmButton.isSensitive = false
    return new
  }

  private func end(with error: (any Error)?) {
    (progress, working.isVisible) = (nil, false)
    dialog.showFailure(error)
    dialog.confirmButton.isSensitive = preview?.rows.isEmpty == false
  }

  private func makePreview() {
    guard let files else { return }
    let (progress, options, diary) = (begin(nil), options, owner.session.diary)
    queue.run {
      ImportSummary(
        try files.preview(options, against: diary.history, progress: progress),
        diaryUnit: diary.unit, today: options.today)
    } then: { [unowned self] result in
      guard progress === self.progress else { return }
      let (summary, isFirst) = (try? result.get(), !content.isVisible)
      preview = summary?.preview
      end(with: result.failure)
      summary.map(show)
      if isFirst { dialog.confirmButton.focus() }
    }
  }

  private func show(_ summary: ImportSummary) {
    (headline.text, origin.text, content.isVisible) = (summary.headline, summary.origin, true)
    controls.show(summary.preview, options: options)
    let days = summary.chart.days(for: .all, layers: [])
    chart.scene = ChartView.Scene(data: summary.chart, days: days, layers: [.weighIns])
    chart.area.setAccessibleName(summary.chart.description(of: days))
    chartFrame.isVisible = summary.chart.count > 0
    sections.setChildren(
      summary.sections.map {
        Box(
          section: $0.title, Label($0.lines.joined(separator: "\n"), styles: "numeric", wraps: true)
        )
      })
    dialog.card.setAccessibleDescription("\(summary.headline). \(summary.origin)")
    dialog.card.announce(summary.headline)
  }

  private func add() {
    guard let preview else { return }
    let progress = begin(tr("Importing…"))
    content.isVisible = false
    owner.session.perform {
      try $0.importRows(of: preview, progress: progress)
    } then: { [unowned self] result in
      let isCurrent = progress === self.progress
      switch result {
      case .success(let outcome):
        // A cancel that came too late is told of too, with its Undo.
        if isCurrent { dialog.close() }
        owner.announce(
          trn("Added {count} weigh-in.", "Added {count} weigh-ins.", outcome.addedCount),
          .success(outcome.change))
      case .failure(let error) where isCurrent:
        content.isVisible = true
        end(with: error)
      case .failure: break
      }
    }
  }
}
