import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Tells the desktop what the scales do while the window is closed, and answers clicks on that. A
/// notification appears on the lock screen, so none gives a figure.
@MainActor
final class ScaleNotifications: Owner {
  private enum Action: String, ActionName {
    static let group = "app"

    /// The target is a person's id, or is empty for what is nobody's yet.
    case open = "open-scale-news"
    /// The target is `PERSON/ENTRY`.
    case undo = "undo-scale-reading"
  }

  let lifetime = Lifetime()
  /// Emitted with the person whose diary to show, or with nil to show what waits for an answer.
  let clicked = Signal<PersonID?>()
  private let application: Application
  private let household: OpenHousehold
  private let actions: Actions<Action>
  private var sentIDs: Set<String> = []

  init(application: Application, household: OpenHousehold) {
    self.application = application
    self.household = household
    actions = Actions(of: application)
    actions.addWithTarget(.open, owner: self) { $0.clicked.emit(PersonID($1)) }
    actions.addWithTarget(.undo, owner: self) { $0.undo(target: $1) }
  }

  var areShowing: Bool { !sentIDs.isEmpty }

  func sendSaved(_ readings: [SavedReading]) {
    guard let last = readings.last else { return }
    let undo = DesktopNotification.Response(Action.undo, target: "\(last.person.id)/\(last.id)")
    send(
      readings.savedText(naming: household.hasSeveralPeople, withFigure: false), id: "scale-saved",
      target: last.person.id.description, buttons: readings.count == 1 ? [(tr("Undo"), undo)] : [])
  }

  func sendWaiting() { send(tr("Whose weigh-in was that?"), id: "scale-waiting") }

  func sendPairing() { send(tr("Your scale wants to pair"), id: "scale-pairing") }

  func withdrawAll() {
    for id in sentIDs { application.withdrawNotification(id: id) }
    sentIDs = []
  }

  private func send(
    _ title: String, id: String, target: String = "",
    buttons: [(title: String, response: DesktopNotification.Response)] = []
  ) {
    sentIDs.insert(id)
    application.send(
      DesktopNotification(
        id: id, title: title, click: .init(Action.open, target: target), buttons: buttons))
  }

  /// This deletes the entry, because the click may come after the process has started afresh.
  private func undo(target: String) {
    let parts = target.split(separator: "/").map(String.init)
    guard parts.count == 2, let person = PersonID(parts[0]).flatMap(household.person),
      let id = EntryID(parts[1])
    else { return }
    household.diary(of: person).session.perform(owner: self, { try $0.delete(id) }) { _, result in
      if let error = result.failure { writeToStandardError("health-beat: \(error.explanation)\n") }
    }
  }
}
