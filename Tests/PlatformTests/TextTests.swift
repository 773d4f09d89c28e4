import HealthBeatModel
import Platform
import TestSupport
import Testing

@Suite struct TextTests {
  @Test func bracesInAValueStayText() {
    #expect(tr("From {first} to {last}, {first}", "{last}", "b") == "From {last} to b, {last}")
    #expect(trn("{count} day of {name}", "{count} days of {name}", 2, "May") == "2 days of May")
  }

  @Test func jsonEscapesText() {
    #expect(JSON("a\"b\\\n\u{1}é").description == "\"a\\\"b\\\\\\n\\u0001é\"")
    #expect(JSON(0.1 + 0.2).description == "0.3")
    #expect(JSON(Double.nan).description == "null")
  }

  @Test(arguments: [
    ("2026-03-04", Conventions.DateOrder.dayFirst, "2026-03-04"),
    ("4.3.2026", .dayFirst, "2026-03-04"),
    ("3/4/26", .monthFirst, "2026-03-04"), ("4/3", .dayFirst, "2026-03-04"),
    ("24.12.", .dayFirst, "2025-12-24"),
    ("1/2/85", .dayFirst, "1985-02-01"), ("26/3/4", .yearFirst, "2026-03-04"),
  ])
  func readsTypedDates(text: String, order: Conventions.DateOrder, meant: String) throws {
    #expect(try LocalDate(typed: text, today: day("2026-06-01"), order: order) == day(meant))
  }

  @Test(arguments: ["", "31", "31/2/2026", "soon", "1/2/3/4", "1 May 2026"])
  func refusesOtherDates(text: String) {
    #expect(throws: InputError.notADate) {
      try LocalDate(typed: text, today: day("2026-06-01"), order: .dayFirst)
    }
  }

  @Test(arguments: [
    ("19:05", "19:05"), ("705", "07:05"), ("19h05", "19:05"), ("7:05 p.m.", "19:05"),
    ("12 AM", "00:00"), ("7", "07:00"),
  ])
  func readsTypedTimes(text: String, meant: String) throws {
    #expect(try LocalTime(typed: text) == LocalTime(iso: meant))
  }

  @Test(arguments: ["24:00", "7:60", "13 pm", "noon", "7 x"])
  func refusesOtherTimes(text: String) {
    #expect(throws: InputError.notATime) { try LocalTime(typed: text) }
  }

  @Test func aZoneKnowsItsSummerTime() throws {
    let berlin = try #require(Zone(named: "Europe/Berlin"))
    #expect(
      berlin.moment(date: day("2026-07-01"), time: LocalTime(iso: "07:00")).utcOffset?.minutes
        == 120)
    // The clocks skip this hour, and what was typed is kept all the same.
    #expect(berlin.moment(date: day("2026-03-29"), time: LocalTime(iso: "02:30")).time?.hour == 2)
    #expect(berlin.moment(unixSeconds: -1800).date == day("1970-01-01"))
  }

  @Test func aFailedWriteLeavesTheOldFile() throws {
    let folder = try ScratchFolder()
    try Files.write("old".utf8, to: folder.path + "/file")
    #expect(throws: Failure("stop")) {
      try Output.replacing(folder.path + "/file") { output in
        try output.write(String(repeating: "new", count: 100_000))
        throw Failure("stop")
      }
    }
    #expect(try Files.read(folder.path + "/file") == Array("old".utf8))
    #expect(try Files.names(in: folder.path) == ["file"])
  }
}
