import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// Asks which kind of measurement the entry dialog is to get a field for.
@MainActor
final class KindDialog: Owner {
  private static let columnCount = 2

  let lifetime = Lifetime()
  /// Emitted after the dialog has closed.
  let chosen = Signal<MeasurementKind>()

  private let session: Session
  private let dialogs: DialogStack
  private let dialog: Dialog
  private let lengthSection = Box(vertical: true)
  private let scaleSection = Box(vertical: true)
  private let ownSection = Box(vertical: true)
  private lazy var ownKindDialog = makeOwnKindDialog()

  init(session: Session, dialogs: DialogStack) {
    self.session = session
    self.dialogs = dialogs
    dialog = Dialog(
      in: dialogs, title: tr("Add Measurement"), width: 380,
      body: [
        Box(section: tr("With a Tape Measure"), lengthSection),
        Box(section: tr("From a Smart Scale"), scaleSection),
        Box(section: tr("Your Own"), ownSection),
      ])
    let kinds = MeasurementKind.builtIn
    fill(lengthSection, with: kinds.filter { $0.metricUnit == .centimetres }.map(makeButton))
    fill(scaleSection, with: kinds.filter { $0.metricUnit != .centimetres }.map(makeButton))
  }

  func open() {
    let newButton = Button(wrapping: tr("Something Else…"))
    newButton.onClick(owner: self) { $0.ownKindDialog.open() }
    let ownKinds = session.diary.records.allKinds.filter(\.isOwn)
    fill(ownSection, with: ownKinds.map(makeButton) + [newButton])
    dialog.open(focusing: lengthSection)
  }

  private func fill(_ section: Box, with buttons: [Button]) {
    let grid = Box(foldingColumns: buttons, mostColumns: Self.columnCount, gap: 6)
    grid.setStyle("choices")
    section.setChildren([grid])
  }

  private func makeButton(for kind: MeasurementKind) -> Button {
    let button = Button(wrapping: kind.title)
    button.onClick(owner: self) { $0.choose(kind) }
    return button
  }

  private func makeOwnKindDialog() -> OwnKindDialog {
    let step = OwnKindDialog(session: session, dialogs: dialogs)
    step.defined.connect(owner: self) { kinds, kind in kinds.choose(kind) }
    return step
  }

  private func choose(_ kind: MeasurementKind) {
    dialog.close()
    chosen.emit(kind)
  }
}
