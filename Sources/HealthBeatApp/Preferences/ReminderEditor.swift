import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// The rows of one reminder. While it is off, there is only its switch.
@MainActor
final class ReminderEditor: Owner {
  let lifetime = Lifetime()
  let group: RowGroup
  /// Emitted with the reminder as the user has changed it, or with nil if they switched it off.
  let edited = Signal<Reminder?>()
  /// Emitted with the rows, which have then appeared.
  let switchedOn = Signal<Widget>()

  private let onSwitch: Switch
  private let timeRow: EntryRow
  private let intervalRow: EntryRow
  private let weekdayRow: Widget
  private let message: RowMessage
  /// By the day's number, from 1 for Monday.
  private var weekdayButtons: [Int: ToggleButton] = [:]
  /// It is kept while the switch is off, so that switching on again brings it back.
  private var reminder: Reminder
  /// True while the controls are being set by the program, when their signals are no choices.
  private var isUpdating = false
  /// What the fields held when they last kept the dialog from closing.
  private var refusedTexts: [String]?

  init(suggesting reminder: Reminder) {
    let interface = Interface("reminder-rows")
    self.reminder = reminder
    group = interface["group"]
    onSwitch = interface["switch"]
    timeRow = interface["time"]
    intervalRow = interface["interval"]
    weekdayRow = interface["weekday-row"]
    message = RowMessage(label: interface["message"])
    let switchRow: ActionRow = interface["switch-row"]
    if let medicine = reminder.medicine {
      switchRow.show(
        tr("Reminder for {medicine}", medicine),
        subtitle: tr("Counts from the last dose. The notification does not name the medicine."))
    }
    onSwitch.setAccessibleName(switchRow.title)
    weekdayRow.setAccessibleName(tr("Days of the week"))
    addWeekdayButtons(to: interface["weekdays"])
    group.nameBuiltInControls()

    onSwitch.onToggle(owner: self) { $0.switchToggled() }
    for row in [timeRow, intervalRow] {
      row.onEdit(owner: self) { $0.message.clear() }
      row.onEnter(owner: self) { $0.saveTyping(takingFocus: true) }
      row.onFocusLeave(owner: self) { $0.saveTyping(takingFocus: false) }
    }
    discardTyping()
  }

  var medicine: String? { reminder.medicine }

  /// Shows the reminder as it is stored, or nil if it is off. What is being typed stays.
  func show(_ stored: Reminder?) {
    let wasTyping = isTyping
    isUpdating = true
    defer { isUpdating = false }
    reminder = stored ?? reminder
    onSwitch.isOn = stored != nil
    timeRow.isVisible = onSwitch.isOn
    intervalRow.isVisible = onSwitch.isOn && medicine != nil
    weekdayRow.isVisible = onSwitch.isOn && medicine == nil
    if case .weighIn(let weekdays) = reminder.schedule {
      for (day, button) in weekdayButtons { button.isDown = weekdays.contains(day) }
    }
    if !wasTyping || stored == nil { discardTyping() }
  }

  func focus() { onSwitch.focus() }

  func discardTyping() {
    timeRow.text = reminder.time.text
    intervalRow.text = intervalText
    message.clear()
    refusedTexts = nil
  }

  /// Saves what has been typed. Text that is not valid gives false, but only the first time.
  func finishTyping() -> Bool {
    let texts = [timeRow.text, intervalRow.text]
    defer { refusedTexts = texts }
    return texts == refusedTexts || saveTyping(takingFocus: true)
  }

  private var intervalText: String {
    if case .dose(_, let days) = reminder.schedule { String(days) } else { "" }
  }

  private var isTyping: Bool {
    timeRow.text != reminder.time.text || intervalRow.text != intervalText
  }

  private func addWeekdayButtons(to box: Box) {
    let today = SystemClock.today
    let startOfWeek = today - today.weekday + Conventions.current.firstWeekday
    for date in startOfWeek..<startOfWeek + 7 {
      let button = ToggleButton(date.shortWeekdayName, groupedWith: nil)
      button.setAccessibleName(date.weekdayName)
      button.onToggle(owner: self) { $0.weekdayToggled() }
      weekdayButtons[date.weekday] = button
      box.append(button)
    }
  }

  private func switchToggled() {
    guard !isUpdating else { return }
    commit(onSwitch.isOn ? reminder : nil)
    if onSwitch.isOn { switchedOn.emit(group) }
  }

  /// A reminder on no day is one that is off.
  private func weekdayToggled() {
    guard !isUpdating else { return }
    let weekdays = Set(weekdayButtons.filter(\.value.isDown).keys)
    if weekdays.isEmpty { onSwitch.focus() }
    commit(weekdays.isEmpty ? nil : Reminder(.weighIn(weekdays: weekdays), at: reminder.time))
  }

  @discardableResult
  private func saveTyping(takingFocus: Bool) -> Bool {
    guard isTyping, onSwitch.isOn, !isUpdating else { return true }
    let time = message.validated(timeRow, takingFocus: takingFocus) { try LocalTime(typed: $0) }
    guard let time else { return false }
    var schedule = reminder.schedule
    if let medicine {
      let days = message.validated(intervalRow, takingFocus: takingFocus) {
        try Reminder.daysBetweenDoses(typed: $0)
      }
      guard let days else { return false }
      schedule = .dose(medicine: medicine, everyDays: days)
    }
    commit(Reminder(schedule, at: time))
    discardTyping()
    return true
  }

  private func commit(_ changed: Reminder?) {
    show(changed)
    edited.emit(changed)
  }
}
