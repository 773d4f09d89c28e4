import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// A button that pops up a calendar, which fills in a date field.
@MainActor
final class DatePicker: Owner {
  let lifetime = Lifetime()
  let button: MenuButton
  private let field: TextField
  private let looksAhead: Bool
  private let calendar: Calendar
  private let popover: Popover
  private var monthInView: CalendarMonth?
  private var isSettingCalendar = false

  /// With `looksAhead`, a typed date that has no year is the next such day, and not the last.
  init(for field: TextField, title: String, looksAhead: Bool = false) {
    let interface = Interface("date-picker")
    self.field = field
    self.looksAhead = looksAhead
    button = interface["button"]
    calendar = interface["calendar"]
    popover = interface["popover"]
    button.tooltip = title
    button.useTooltipAsAccessibleName()
    popover.onOpen(owner: self) { $0.showTypedDate() }
    calendar.onSelect(owner: self) { $0.useSelectedDay() }
  }

  private func showTypedDate() {
    let today = SystemClock.today
    let typed =
      looksAhead
      ? try? LocalDate(typedAhead: field.text, today: today)
      : try? LocalDate(typed: field.text, today: today)
    let date = typed ?? today
    isSettingCalendar = true
    calendar.dayNumber = date.dayNumber
    isSettingCalendar = false
    monthInView = date.calendarMonth
  }

  private func useSelectedDay() {
    guard !isSettingCalendar else { return }
    let date = LocalDate(dayNumber: calendar.dayNumber)
    field.text = date.numericText
    // Turning to another month also selects a day, but must leave the calendar open.
    if date.calendarMonth == monthInView { popover.close() }
    monthInView = date.calendarMonth
  }
}
