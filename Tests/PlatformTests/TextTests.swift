import HealthBeatModel
import Platform
import TestSupport
import Testing

@Suite struct TextTests {
  @Test func bracesInAValueStayText() {
    #expect(tr("From {first} to {last}, {first}", "{last}", "b") == "From {last} to b, {last}")
    #expect(trn("{count} day of {name}", "{count} days of {name}", 2, "May") == "2 days of May")
  }

  @Test func aMessageWithAContextAndNoTranslationStaysEnglish() {
    #expect(trc("a context", "Open {name}", "May") == "Open May")
  }

  @Test(arguments: [
    ("Größe", "Grosse"), ("tłuszcz – września", "tluszcz - wrzesnia"), ("e\u{301}te\u{301}", "ete"),
    ("вес 体重?", "вес 体重?"),
  ])
  func accentsGoAndOtherScriptsStay(text: String, expected: String) {
    #expect(text.withoutAccents == expected)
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
