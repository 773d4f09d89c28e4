/// What this computer keeps for the background service beside a diary. None of it travels.
package struct ServiceMemory {
  private let device: Device

  package init(of store: Store) { device = store.device }

  /// One line for each of the person's reminders.
  package var reminders: [String] { lines(of: .reminders) }

  /// One line for each reminder, with what it has done lately.
  package var reminderStates: [String] { lines(of: .reminderStates) }

  /// How the last request to start at login ended. Only the first person's folder has it.
  package var startAtLogin: String? { device[.startAtLogin] }

  package func setReminders(_ lines: [String]) throws { try set(lines, for: .reminders) }
  package func setReminderStates(_ lines: [String]) throws { try set(lines, for: .reminderStates) }
  package func setStartAtLogin(_ text: String?) throws { try device.set([.startAtLogin: text]) }

  private func lines(of key: Device.Key) -> [String] {
    (device[key] ?? "").split(separator: "\n").map(String.init)
  }

  private func set(_ lines: [String], for key: Device.Key) throws {
    try device.set([key: lines.isEmpty ? nil : lines.joined(separator: "\n")])
  }
}
