import HealthBeatModel
import HealthBeatWording
import Platform
import TestSupport
import Testing

struct TypedDateTests {
  @Test(arguments: [
    ("2026-03-04", DateOrder.dayFirst, "2026-03-04"),
    ("4.3.2026", .dayFirst, "2026-03-04"),
    ("3/4/26", .monthFirst, "2026-03-04"), ("4/3", .dayFirst, "2026-03-04"),
    ("24.12.", .dayFirst, "2025-12-24"),
    ("1/2/85", .dayFirst, "1985-02-01"), ("26/3/4", .yearFirst, "2026-03-04"),
    (" Yesterday", .dayFirst, "2026-05-31"), ("today", .monthFirst, "2026-06-01"),
    ("2026年3月4日", .yearFirst, "2026-03-04"), ("３月４日", .dayFirst, "2026-03-04"),
  ])
  func readsTypedDates(text: String, order: DateOrder, meant: String) throws {
    #expect(try LocalDate(typed: text, today: day("2026-06-01"), order: order) == day(meant))
  }

  @Test func onNewYearsEveTheFirstOfJanuaryIsTomorrow() throws {
    let date = try LocalDate(typed: "1/1", today: day("2026-12-31"), order: .dayFirst)
    #expect(date == day("2027-01-01"))
  }

  @Test(arguments: ["", "31", "31/2/2026", "soon", "1/2/3/4", "1 May 2026", "yesterday 7"])
  func refusesOtherDates(text: String) {
    #expect(throws: InputError.notADate) {
      try LocalDate(typed: text, today: day("2026-06-01"), order: .dayFirst)
    }
  }

  @Test(arguments: [
    ("19:05", "19:05"), ("705", "07:05"), ("19h05", "19:05"), ("7:05 p.m.", "19:05"),
    ("12 AM", "00:00"), ("7", "07:00"), ("19時05分", "19:05"), ("7点", "07:00"),
    ("19.05 uur", "19:05"),
  ])
  func readsTypedTimes(text: String, meant: String) throws {
    #expect(try LocalTime(typed: text) == LocalTime(iso: meant))
  }

  @Test(arguments: ["24:00", "7:60", "13 pm", "noon", "7 x"])
  func refusesOtherTimes(text: String) {
    #expect(throws: InputError.notATime) { try LocalTime(typed: text) }
  }
}
