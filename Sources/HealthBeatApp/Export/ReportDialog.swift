import GTKSupport
import HealthBeatChart
import HealthBeatModel
import HealthBeatWording
import Platform

/// Asks which days the report is to cover.
@MainActor
final class ReportDialog: Owner {
  enum Destination {
    case printer
    case file
  }

  struct Request {
    let period: ClosedRange<LocalDate>
    let destination: Destination
  }

  let lifetime = Lifetime()
  /// Emitted after the dialog has closed with a valid period.
  let confirmed = Signal<Request>()
  private let session: Session
  private let fromField = TitledField(tr("From"))
  private let toField = TitledField(tr("To"))
  private let dialog: Dialog
  private var destination = Destination.file

  init(session: Session, dialogs: DialogStack) {
    self.session = session
    let remark = tr(
      "One page for your doctor, with the graph, the changes and monthly averages. The period’s notes follow it."
    )
    dialog = Dialog(
      in: dialogs, title: tr("Report"), confirm: "", width: 380,
      body: [Label(remark: remark), Box(foldingColumns: [fromField.box, toField.box])])
    dialog.confirmButton.onClick(owner: self) { $0.confirm() }
    fromField.input.onEnter(owner: self) { $0.confirm() }
    toField.input.onEnter(owner: self) { $0.confirm() }
  }

  func open(for destination: Destination) {
    self.destination = destination
    let period = ReportFigures.defaultPeriod(of: session.diary, until: session.today)
    fromField.text = period.lowerBound.numericText
    toField.text = period.upperBound.numericText
    dialog.confirmButton.title = destination == .printer ? tr("Print…") : tr("Save…")
    dialog.open(focusing: fromField.input)
  }

  private func confirm() {
    let today = session.today
    guard let from = fromField.validated({ try LocalDate(typed: $0, today: today) }) else { return }
    let period = toField.validated { text in
      let to = try LocalDate(typed: text, today: today)
      // This throws if the period has no weigh-ins to report.
      return try ReportFigures(of: session.diary, period: min(from, to)...max(from, to)).period
    }
    guard let period else { return }
    dialog.close()
    confirmed.emit(Request(period: period, destination: destination))
  }
}
