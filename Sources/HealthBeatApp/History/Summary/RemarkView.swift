import GTKSupport
import HealthBeatWording
import Platform

/// One remark, with a button that shows or hides the reason for it.
@MainActor
final class RemarkView: Owner {
  let lifetime = Lifetime()
  let box: Box
  private let statementLabel = Label(styles: "numeric", wraps: true)
  private let whyButton = Button(tr("Why?"), styles: "flat", "why")
  private let whyLabel = Label(styles: "faint", wraps: true)

  init() {
    box = Box(column: [Box(row: [statementLabel, whyButton], spacing: 6), whyLabel], spacing: 2)
    whyButton.onClick(owner: self) { $0.toggleWhy() }
  }

  /// Nil hides the view. A new remark starts with its reason hidden.
  func show(_ remark: RemarkText?) {
    box.isVisible = remark != nil
    guard let remark else { return }
    if remark.statement != statementLabel.text { whyLabel.isVisible = false }
    statementLabel.text = remark.statement
    whyLabel.text = remark.why
    whyButton.setAccessibleName(tr("Why? {remark}", remark.statement))
  }

  private func toggleWhy() {
    whyLabel.isVisible.toggle()
    if whyLabel.isVisible { whyButton.announce(whyLabel.text) }
  }
}
