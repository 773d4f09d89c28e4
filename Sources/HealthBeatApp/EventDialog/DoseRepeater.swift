import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Logs a dose again without a dialog, and offers to undo that.
@MainActor
final class DoseRepeater: Owner {
  let lifetime = Lifetime()
  let saved = Signal<RecordID>()
  private let session: Session
  private let undo: UndoController

  init(session: Session, undo: UndoController) {
    self.session = session
    self.undo = undo
  }

  func repeatLatest() {
    if let dose = session.diary.records.doseToRepeat(today: session.today) { repeatNow(dose) }
  }

  /// The site is left out, as most people change it from one dose to the next.
  func repeatNow(_ dose: DiaryEvent) {
    let now = SystemClock.now
    session.perform(owner: self) {
      try $0.add(all: [DiaryEvent(.dose, label: dose.label, at: now, amount: dose.amount)])
    } then: { repeater, result in
      let message = tr("Logged {dose}", dose.labelAndAmount)
      repeater.undo.offerUndo(of: result.map(\.change), message: message)
      if case .success(let added) = result { repeater.saved.emit(added.value[0]) }
    }
  }
}

extension Records {
  /// A medicine that has not been taken for this long is no longer offered.
  private static let daysOfRepeating = 100

  /// The latest dose, unless that was long ago.
  func doseToRepeat(today: LocalDate) -> DiaryEvent? {
    let recent = events.reversed().prefix { today - $0.value.date <= Self.daysOfRepeating }
    return recent.first { $0.value.kind == .dose }?.value
  }
}
