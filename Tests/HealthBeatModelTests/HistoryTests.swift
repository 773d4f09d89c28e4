import HealthBeatModel
import Platform
import TestSupport
import Testing

@Suite struct CalendarTests {
  @Test func everyDayFollowsTheLast() throws {
    var date = LocalDate.earliest
    for year in 1900...2101 {
      let isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
      for (index, length) in [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
        .enumerated()
      {
        #expect(LocalDate(year: year, month: index + 1, day: 1) == date)
        #expect(LocalDate(year: year, month: index + 1, day: length + 1) == nil)
        let last = date + (length - 1)
        #expect(
          [date.month, date.day, last.year, last.month, last.day] == [
            index + 1, 1, year, index + 1, length,
          ])
        date = last + 1
      }
    }
  }

  @Test func weekdaysAndMonths() {
    #expect(day("2026-12-25").weekday == 5)
    #expect(day("1900-01-01").weekday == 1)
    #expect(day("2024-03-31").adding(months: -1) == day("2024-02-29"))
  }

  @Test(arguments: [
    "", "2026-13-01", "2026-02-30", "26-01-01", "2026-01", "2026-01-01x", "2026--01",
  ])
  func refusesOtherDates(text: String) { #expect(LocalDate(iso: text) == nil) }

  @Test func datesRunFrom1900ToTomorrow() throws {
    let today = day("2026-03-01")
    #expect(try Moment(date: today + 1).checked(today: today).date == today + 1)
    for date in [today + 2, day("1899-12-31")] {
      #expect(throws: InputError.dateOutOfRange) { try Moment(date: date).checked(today: today) }
    }
  }
}

@Suite struct HistoryTests {
  @Test func sortsByDateThenTimeThenCreation() throws {
    let entries = try history([
      weighIn("2026-03-02", "85"), weighIn("2026-03-01 07:00", "82"),
      weighIn("2026-03-01 07:00", "83"),
      weighIn("2026-03-01", "80"), weighIn("2026-03-01 00:00", "81"),
      weighIn("2026-03-01 23:59", "84"),
    ])
    #expect(entries.map(\.weight.kilograms) == [80, 81, 82, 83, 84, 85])
  }

  @Test func statisticsCoverARangeOrAMonth() throws {
    let entries = try history([
      weighIn("2026-01-31", "90"), weighIn("2026-02-01", "82"), weighIn("2026-02-14", "176 lb"),
      weighIn("2026-02-28 23:59", "81"), weighIn("2026-03-01", "70"),
    ])
    let month = try #require(Statistics(entries[CalendarMonth(year: 2026, month: 2).days]))
    #expect(month.count == 3)
    #expect([month.lowest.date, month.highest.date] == [day("2026-02-14"), day("2026-02-01")])
    #expect(abs(month.meanKilograms - 80.944_085_7) < 1e-6)
    #expect(month.changeKilograms == -1)
    #expect(Statistics(entries[day("2026-02-02")...day("2026-02-13")]) == nil)
  }

  @Test func replacingEntriesKeepsTheOrder() {
    var random = SeededGenerator(seed: 2)
    var (live, known) = (History(), [EntryID: Entry]())
    for step in 0..<300 {
      let ids = Set(
        (0..<Int.random(in: 1...12, using: &random)).map { _ in
          EntryID(bits: .random(in: 1...40, using: &random))
        })
      for id in ids.sorted(by: { $0.bits < $1.bits }) {
        let weighIn = try? weighIn(
          "2026-01-0\(Int.random(in: 1...5, using: &random))", step % 4 == 0 ? "" : "80")
        known[id] = weighIn.map {
          Entry(id: id, created: Stamp(clock: id.bits % 7, device: 1), weighIn: $0)
        }
      }
      live.replace(ids, with: ids.compactMap { known[$0] })
      #expect(live == History(Array(known.values)))
    }
  }

  @Test func importedIdsAreFixedAndDistinct() throws {
    let rows = try [
      ("2026-03-01", "80"), ("2026-03-01 00:00", "80"), ("2026-03-01", "80 lb"),
      ("2026-03-02", "80"),
    ].map { try weighIn($0, $1) }
    let ids = rows.map { EntryID(importing: $0.weight, at: $0.moment) }
    #expect(Set(ids).count == 4)
    #expect(ids[0].description == "ad00-0000-0001-3880")
    #expect(ids.map { EntryID($0.description) } == ids)
  }
}
