import GTKSupport
import HealthBeatChart
import HealthBeatModel
import HealthBeatWording
import Platform

/// Asks which days the report is to cover.
@MainActor
final class ReportDialog {
  private let session: Session
  private let dialogs: DialogStack
  private lazy var first = Field(tr("From")) { [unowned self] in confirm() }
  private lazy var last = Field(tr("To")) { [unowned self] in confirm() }
  private lazy var dialog = Dialog(
    in: dialogs, title: tr("Report"), confirm: "", width: 380,
    body: [
      Label(
        tr(
          "One page for your doctor, with the graph, the changes and monthly averages. The period’s notes follow it."
        ), styles: "faint", wraps: true),
      Columns([first.group, last.group]).box,
    ])
  private var finish: @MainActor (ClosedRange<LocalDate>) -> Void = { _ in }

  init(session: Session, dialogs: DialogStack) {
    (self.session, self.dialogs) = (session, dialogs)
    dialog.confirmButton.onClick { [unowned self] in confirm() }
  }

  func open(
    confirm title: String, then finish: @escaping @MainActor (ClosedRange<LocalDate>) -> Void
  ) {
    let period = ReportFigures.defaultPeriod(of: session.diary, until: session.today)
    (first.input.text, last.input.text) = (
      period.lowerBound.numericText, period.upperBound.numericText
    )
    (dialog.confirmButton.title, self.finish) = (title, finish)
    dialog.open(focusing: first.input)
  }

  private func confirm() {
    let today = session.today
    guard let from = first.value({ try LocalDate(typed: $0, today: today) }) else { return }
    let period = last.value { text in
      let to = try LocalDate(typed: text, today: today)
      return try ReportFigures(of: session.diary, period: min(from, to)...max(from, to)).period
    }
    guard let period else { return }
    dialog.close()
    finish(period)
  }
}
