import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// The calendar that pops up from the button beside the date field, and fills that field in.
@MainActor
final class DatePicker: Owner {
  let lifetime = Lifetime()
  private let field: TextField
  private let calendar: Calendar
  private let popover: Popover
  private var monthInView: CalendarMonth?
  private var isSettingCalendar = false

  /// `interface` is entry-dialog.ui.
  init(in interface: Interface, for field: TextField) {
    self.field = field
    calendar = interface["calendar"]
    popover = interface["calendar-popover"]
    let button: MenuButton = interface["calendar-button"]
    button.useTooltipAsAccessibleName()
    popover.onOpen(owner: self) { $0.showTypedDate() }
    calendar.onSelect(owner: self) { $0.useSelectedDay() }
  }

  private func showTypedDate() {
    let today = SystemClock.today
    let date = (try? LocalDate(typed: field.text, today: today)) ?? today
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
