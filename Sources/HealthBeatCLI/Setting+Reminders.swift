import HealthBeatModel
import HealthBeatOperations
import Platform

extension Setting {
  static var reminder: Setting {
    Setting(name: "reminder") {
      $0.reminders.first { $0.medicine == nil }?.commandText
    } write: { text, operations in
      if let text {
        try operations.setReminders([Reminder(weighIn: text)])
      } else {
        try operations.removeReminders { $0.medicine == nil }
      }
      operations.household.updateService()
    }
  }

  /// The value has a line for each medicine. Writing a line leaves the other medicines alone.
  static var doseReminder: Setting {
    Setting(name: "dose-reminder") { operations in
      let lines = operations.reminders.filter { $0.medicine != nil }.map(\.commandText)
      return lines.isEmpty ? nil : lines.joined(separator: "\n")
    } write: { text, operations in
      try writeDoseReminders(text, with: operations)
      operations.household.updateService()
    }
  }

  private static func writeDoseReminders(_ text: String?, with operations: DiaryOperations) throws {
    guard let text else { return try operations.removeReminders { $0.medicine != nil } }
    let removal = "none "
    guard text.lowercased().hasPrefix(removal) else {
      let lines = text.trimmed.split(separator: "\n", omittingEmptySubsequences: false)
      return try operations.setReminders(lines.map { try Reminder(dose: String($0)) })
    }
    let medicine = String(text.dropFirst(removal.count)).trimmed
    let key = Reminder.key(forMedicine: medicine)
    guard operations.reminders.contains(where: { $0.key == key }) else {
      throw Failure(badInput: tr("That medicine has no reminder."))
    }
    try operations.removeReminders { $0.key == key }
  }
}
