import HealthBeatModel
import HealthBeatStore
import Platform

extension Reminder {
  /// Tells a person's reminders apart: they have one for weigh-ins, and one for each medicine. The
  /// desktop gets to see it, so it does not spell the medicine out.
  package var key: String { Self.key(forMedicine: medicine) }

  /// For nil, the key of the reminder to weigh in.
  package static func key(forMedicine medicine: String?) -> String {
    medicine.map { "dose-" + sha256($0.lowercased().utf8).prefix(8) } ?? "weigh-in"
  }
}

// Reminders belong to the computer. They are not synced, backed up or undone. After a change to
// them, call `StartAtLogin.update`.
extension DiaryOperations {
  private var memory: ServiceMemory { ServiceMemory(of: store) }

  /// The person's reminders. It does not open the diary.
  package var reminders: [Reminder] {
    memory.reminders.compactMap { (try? Reminder(dose: $0)) ?? (try? Reminder(weighIn: $0)) }
  }

  /// Switches reminders on, each in place of the one with the same key. A dose's medicine must have
  /// been logged. An empty name stands for the medicine of the last dose.
  package func setReminders(_ new: [Reminder]) throws {
    var all = reminders
    for reminder in try new.map(namingLoggedMedicine) {
      all.removeAll { $0.key == reminder.key }
      all.append(reminder)
    }
    try memory.setReminders(all.map(\.commandText))
  }

  package func removeReminders(where isUnwanted: (Reminder) -> Bool) throws {
    try memory.setReminders(reminders.filter { !isUnwanted($0) }.map(\.commandText))
  }

  /// What each reminder has done lately, by its key.
  package var reminderStates: [String: ReminderState] {
    var states: [String: ReminderState] = [:]
    for words in memory.reminderStates.map({ $0.split(separator: " ") }) {
      guard let key = words.first else { continue }
      states[String(key)] = ReminderState(words: words.dropFirst())
    }
    return states
  }

  package func saveReminderStates(_ states: [String: ReminderState]) throws {
    let lines = states.map { key, state in ([key] + state.words).joined(separator: " ") }
    try memory.setReminderStates(lines.sorted())
  }

  /// Takes the daily backup, if the last one lacks something.
  package func backUpIfBehind() throws { try store.backUpIfBehind() }

  private func namingLoggedMedicine(_ reminder: Reminder) throws -> Reminder {
    guard case .dose(let typed, let days) = reminder.schedule else { return reminder }
    // A reminder can still be changed after its medicine's doses have been deleted.
    let logged = try diary().records.medicines
    let known = logged + reminders.compactMap(\.medicine).filter { !logged.contains($0) }
    guard let latest = known.first else {
      throw Failure(
        badInput: tr("Log a dose first. Its reminder counts the days from the last one."))
    }
    let named = known.first { $0.lowercased() == typed.lowercased() }
    guard let medicine = typed.isEmpty ? latest : named else {
      throw Failure(
        badInput: tr("No dose of “{name}” has been logged.", typed.withoutControlCharacters) + " "
          + tr("Choose one of: {words}.", known.joined(separator: ", ")))
    }
    return Reminder(.dose(medicine: medicine, everyDays: days), at: reminder.time)
  }
}
