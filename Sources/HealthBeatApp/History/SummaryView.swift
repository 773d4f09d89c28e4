import GTKSupport
import Platform

/// The card at the top of History.
@MainActor
final class SummaryView {
  let box = Box(vertical: true)
  private let latest = Stat(style: "headline")
  private let trend = Stat(style: "headline")
  private let figures = (0..<4).map { _ in Stat() }
  private let goalTitle = Label(styles: "heading", "numeric", wraps: true)
  private let remainder = Label(styles: "faint", "numeric", alignment: 1, wraps: true)
  private let outlook = Label(styles: "faint", wraps: true)
  private let progress = ProgressBar(name: tr("Progress"))
  private let goalButton: Button

  init() {
    let goal = Box(column: [Box(row: [goalTitle, remainder]), progress, outlook], spacing: 8)
    goalButton = Button(child: goal, action: "win.goal")
    goalButton.setStyle("flat")
    box.setStyle("summary")
    box.setChildren([
      Columns([latest.box, trend.box]).box, Box.separator(), Columns(figures.map(\.box)).box,
      Box.separator(), goalButton,
    ])
  }

  func show(_ text: SummaryText) {
    for (stat, item) in zip([latest, trend] + figures, [text.latest, text.trend] + text.figures) {
      stat.show(item.title, item.value ?? (item.remark == nil ? nil : "–"), remark: item.remark)
    }
    for (index, stat) in figures.enumerated() { stat.box.isVisible = index < text.figures.count }
    goalTitle.text = text.goal?.title ?? tr("Set a Goal…")
    goalTitle.setStyle("invitation-link", text.goal == nil)
    remainder.show(text.goal?.remainder)
    outlook.show(text.goal?.outlook)
    progress.isVisible = text.goal != nil
    progress.fraction = text.goal?.fraction ?? 0
    goalButton.setAccessibleName(
      [goalTitle.text, text.goal?.remainder, text.goal?.outlook].compactMap { $0 }.joined(
        separator: ", "))
  }
}
