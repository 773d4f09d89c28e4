import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

/// Holds one person's reminders against their diary and the clock. `ReminderState` has the rule.
@MainActor
final class PersonReminders: Owner {
  /// A sync folder that does not answer delays a reminder by no more than this.
  private static let longestWaitForSyncSeconds = 10.0

  let lifetime = Lifetime()
  /// Emitted when `all` has changed.
  let changed = Signal<Void>()
  /// Emitted with a reminder that is to be shown now.
  let due = Signal<Reminder>()
  /// Emitted with the key of a reminder that is to be shown no longer.
  let ended = Signal<String>()
  private(set) var all: [Reminder]

  private let diary: OpenDiary
  /// Reads the reminders on the main thread. It never opens the diary.
  private let files: DiaryOperations
  private let syncTimer = Timer()
  /// By the reminders' keys. This is the copy that counts, so a full disk repeats no reminder.
  private var states: [String: ReminderState]
  private var isCatchingUp = false

  init(of diary: OpenDiary) {
    self.diary = diary
    files = DiaryOperations(folder: diary.session.folder)
    all = files.reminders
    states = files.reminderStates
    diary.session.statusUpdated.connect(owner: self) { $0.reload() }
  }

  private var session: Session { diary.session }

  /// Reads the reminders again, as a command may have changed them, and checks them.
  func reload() {
    let isPresent = (try? files.household.requirePresent(files.personID)) != nil
    let stored = isPresent ? files.reminders : []
    if stored != all {
      all = stored
      changed.emit()
    }
    let keys = Set(all.map(\.key))
    for (key, state) in states where !keys.contains(key) && state.notice != nil {
      dismiss(key: key)
      ended.emit(key)
    }
    check()
  }

  /// Does what the clock and the diary call for.
  func check() { if !isCatchingUp { advance(isDiaryFresh: false) } }

  func putOff(key: String) { change(key) { $0.putOff(at: SystemClock.now) } }

  func dismiss(key: String) { change(key) { $0.dismiss() } }

  /// Saves a reminder that was set in the window, or removes the one with this key. Someone who is
  /// looking at their diary needs no reminder, so a time that is past counts from the next day.
  func save<Target: Owner>(
    _ reminder: Reminder?, key: String, owner: Target,
    then finish: @escaping @MainActor (Target, (any Error)?) -> Void
  ) {
    if let reminder { change(key) { $0.passOver(reminder, at: SystemClock.now) } }
    session.perform(owner: owner) { operations in
      guard let reminder else { return try operations.removeReminders { $0.key == key } }
      try operations.setReminders([reminder])
    } then: { owner, result in
      finish(owner, result.failure)
    }
  }

  /// A diary that is damaged still has its reminders given, since a click leads to its recovery.
  private func advance(isDiaryFresh: Bool) {
    guard !all.isEmpty, session.isLoaded, session.readError as? StoreError != .locked else {
      return
    }
    let now = SystemClock.now
    var newStates = states
    let steps = all.map { reminder in
      newStates[reminder.key, default: ReminderState()]
        .advance(to: now, for: reminder, in: session.diary)
    }
    guard isDiaryFresh || !steps.contains(.show) else { return catchUp() }
    setStates(newStates)
    for (reminder, step) in zip(all, steps) {
      if step == .show { due.emit(reminder) }
      if step == .withdraw { ended.emit(reminder.key) }
    }
    trace("reminders-checked \(now.unixSeconds)")
  }

  /// Just after a login or a sleep, a weigh-in from another computer may still be in the sync folder.
  private func catchUp() {
    isCatchingUp = true
    guard let sync = diary.sync, session.syncFolder != nil else { return finishCatchingUp() }
    syncTimer.start(seconds: Self.longestWaitForSyncSeconds, owner: self) { $0.finishCatchingUp() }
    sync.syncNow(owner: self) { reminders in
      if reminders.syncTimer.isRunning { reminders.finishCatchingUp() }
    }
  }

  private func finishCatchingUp() {
    syncTimer.stop()
    session.reread(owner: self) { reminders in
      reminders.isCatchingUp = false
      reminders.advance(isDiaryFresh: true)
    }
  }

  private func change(_ key: String, _ body: (inout ReminderState) -> Void) {
    var newStates = states
    body(&newStates[key, default: ReminderState()])
    setStates(newStates)
  }

  private func setStates(_ newStates: [String: ReminderState]) {
    guard newStates != states else { return }
    states = newStates
    // If this fails, the worst outcome is a second reminder after the next login.
    session.perform(owner: self, { try $0.saveReminderStates(newStates) }, then: { _, _ in })
  }
}
