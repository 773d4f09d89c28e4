import HealthBeatModel
import HealthBeatWording
import Platform
import TestSupport
import Testing

@Suite struct SearchTests {
  private func matches(_ text: String, in notes: [String?]) throws -> [Int] {
    let entries = history(try notes.map { try weighIn("2026-01-01", "80", note: $0) })
    return NoteIndex(entries).positions(matching: try #require(NoteQuery(text)))
  }

  @Test(arguments: [
    ("cafe", "Im CAFÉ"), ("CAFÉ", "cafe\u{301}"), ("strasse", "Straße"), ("lodz", "Łódź"),
    ("οδοσ", "ΟΔΌΣ"), ("елка", "Ёлка"), ("mum's", "Mum’s"), (" long  walk ", "long\n\u{A0}walk"),
    ("散歩", "長い散歩"), ("%_*", "100%_*"),
  ])
  func caseAccentsAndSpacingDoNotCount(typed: String, note: String) throws {
    #expect(try matches(typed, in: ["other", nil, note, "other"]) == [2])
  }

  @Test func aNoteMatchesOnceAndNoMatchSpansTwo() throws {
    let notes = ["run run", "long", "walk", nil, "run"]
    #expect(try matches("run", in: notes) == [0, 4])
    #expect(try matches("long walk", in: notes) == [])
    #expect(try matches("longwalk", in: notes) == [])
    #expect(try matches("run", in: []) == [])
    #expect(NoteQuery(" \n") == nil)
  }

  @Test func anExcerptStartsNearTheMatch() throws {
    let query = try #require(NoteQuery("creme"))
    #expect(query.excerpt(of: "Ate a\nvery  large Crème brûlée") == "…very  large Crème brûlée")
    #expect(query.excerpt(of: "Some crème") == "Some crème")
  }

  @Test(
    arguments: [
      ("2024", .year(2024)), ("2024-03", .month(CalendarMonth(year: 2024, month: 3))),
      ("3/2024", .month(CalendarMonth(year: 2024, month: 3))),
      ("MAR 2024", .month(CalendarMonth(year: 2024, month: 3))),
      ("june", .month(CalendarMonth(year: 2026, month: 6))),
      ("july", .month(CalendarMonth(year: 2025, month: 7))),
      ("3 March", .day(day("2026-03-03"))), ("March 3, 2024", .day(day("2024-03-03"))),
      ("3 of March of 2024", .day(day("2024-03-03"))),
      ("2024-03-05", .day(day("2024-03-05"))), ("5.3.24", .day(day("2024-03-05"))),
      ("Yesterday", .day(day("2026-06-14"))), ("", nil), ("ma", nil), ("marathon", nil),
      ("2024年", .year(2024)), ("2024年3月", .month(CalendarMonth(year: 2024, month: 3))),
      ("7月", .month(CalendarMonth(year: 2025, month: 7))), ("3月5日", .day(day("2026-03-05"))),
      ("13月", nil), ("5日", nil),
      ("12", nil), ("31 February", nil), ("2024-13", nil), ("0999", nil), ("march april", nil),
    ] as [(String, SearchedDate?)])
  func datesAreReadAsPeopleWriteThem(typed: String, expected: SearchedDate?) {
    #expect(SearchedDate(typed: typed, today: day("2026-06-15"), order: .dayFirst) == expected)
  }
}
