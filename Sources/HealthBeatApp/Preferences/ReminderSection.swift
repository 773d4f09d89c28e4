import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// The part of Preferences that sets one person's reminders, and says if the desktop is in their way.
@MainActor
final class ReminderSection: Owner {
  /// More medicines than this are offered only if they have a reminder already.
  private static let mostMedicinesOffered = 5

  let lifetime = Lifetime()
  let box: Box
  /// Emitted after each change, with the error if it could not be saved.
  let saved = Signal<(any Error)?>()
  /// Emitted with a part that has just appeared, and may be below the dialog's edge.
  let appeared = Signal<Widget>()

  private let session: Session
  private let service: BackgroundService
  private let reminders: PersonReminders
  private let groups: Box
  private let adviceBox: Box
  private let adviceLabel: Label
  private var editors: [ReminderEditor] = []
  private var unfinishedSaves = 0

  init(of person: Person, session: Session, service: BackgroundService) {
    let interface = Interface("reminders")
    self.session = session
    self.service = service
    reminders = service.reminders.reminders(of: person)
    box = interface["section"]
    groups = interface["groups"]
    adviceBox = interface["advice-box"]
    adviceLabel = interface["advice"]
    let retryButton: Button = interface["try-again"]
    retryButton.onClick(owner: self) { $0.service.askForLogin() }
    service.loginStatusUpdated.connect(owner: self) { $0.showAdvice(announcing: true) }
    reminders.changed.connect(owner: self) { $0.update() }
  }

  /// Call this as the dialog opens.
  func prepare() {
    let medicines = [nil] + offeredMedicines
    if editors.map(\.medicine) != medicines {
      editors = medicines.map(makeEditor)
      groups.setChildren(editors.map(\.group))
    }
    for editor in editors { editor.discardTyping() }
    update()
    // The permission may have been given or taken away since it was last asked for.
    if !reminders.all.isEmpty { service.askForLogin() }
  }

  /// Saves what has been typed. Returns false if some of it is not valid, and has not yet been
  /// pointed out in this way.
  func finishTyping() -> Bool { editors.allSatisfy { $0.finishTyping() } }

  private var offeredMedicines: [String] {
    let recent = session.diary.records.medicines.prefix(Self.mostMedicinesOffered)
    var seen = Set<String>()
    return (recent + reminders.all.compactMap(\.medicine)).filter {
      seen.insert($0.lowercased()).inserted
    }
  }

  private func makeEditor(for medicine: String?) -> ReminderEditor {
    let editor = ReminderEditor(suggesting: .suggested(for: medicine, in: session.diary))
    editor.edited.connect(owner: self) { section, reminder in
      section.save(reminder, key: Reminder.key(forMedicine: medicine))
    }
    editor.switchedOn.connect(owner: self) { section, rows in section.appeared.emit(rows) }
    return editor
  }

  private func save(_ reminder: Reminder?, key: String) {
    unfinishedSaves += 1
    reminders.save(reminder, key: key, owner: self) { section, error in
      section.unfinishedSaves -= 1
      section.saved.emit(error)
      section.update()
    }
  }

  private func update() {
    // The controls are ahead of the disk while a save is on its way.
    guard unfinishedSaves == 0 else { return }
    for editor in editors {
      let key = Reminder.key(forMedicine: editor.medicine)
      editor.show(reminders.all.first { $0.key == key })
    }
    showAdvice(announcing: false)
  }

  private func showAdvice(announcing: Bool) {
    let advice = reminders.all.isEmpty ? nil : service.loginStatus.advice
    if advice == nil, adviceBox.containsFocus { editors.first?.focus() }
    adviceLabel.text = advice ?? ""
    let isNew = !adviceBox.isVisible
    adviceBox.isVisible = advice != nil
    guard announcing, let advice else { return }
    adviceLabel.announce(advice)
    if isNew { appeared.emit(adviceBox) }
  }
}
