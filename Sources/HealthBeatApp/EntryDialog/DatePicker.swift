import GTKSupport
import HealthBeatModel
import HealthBeatWording
import Platform

/// The calendar behind the button beside the date field.
@MainActor
final class DatePicker {
  private var isFilling = false

  init(in interface: Interface, for field: TextField, today: @escaping @MainActor () -> LocalDate) {
    let (calendar, popover): (Calendar, Popover) = (
      interface["calendar"], interface["calendar-popover"]
    )
    (interface["calendar-button"] as MenuButton).nameAfterTooltip()
    var shown = today().calendarMonth
    popover.on("show") { [unowned self] in
      let date = (try? LocalDate(typed: field.text, today: today())) ?? today()
      isFilling = true
      (calendar.dayNumber, shown) = (date.dayNumber, date.calendarMonth)
      isFilling = false
    }
    calendar.on("day-selected") { [unowned self] in
      guard !isFilling else { return }
      let date = LocalDate(dayNumber: calendar.dayNumber)
      field.text = date.numericText
      // Turning to another month selects a day too, and the calendar then stays open.
      if date.calendarMonth == shown { popover.close() }
      shown = date.calendarMonth
    }
  }
}
