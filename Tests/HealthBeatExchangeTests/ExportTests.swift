import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatExchange

struct ExportTests {
  private static let pieces = [
    "=1+1", "+", "-", "@", "\t", "\r", "\n", "\r\n", "'", "\"", ",", ";", " ", "#", "null", "0",
    "\\", "\u{301}", "😀", "\u{1}\u{1B}\u{7}\u{8}\u{1A}\u{1F}",
    "\nDate;Weight (kg)\n2025-03-02;81\n",
  ]

  private func madeUpWeighIn(_ random: inout SeededGenerator) throws -> WeighIn {
    func number(_ range: Range<Int>) -> Int { .random(in: range, using: &random) }
    let time = LocalTime(secondOfDay: number(-40_000..<86_400))
    let note = (0..<number(0..<5)).map { _ in Self.pieces[number(Self.pieces.indices)] }.joined()
    return WeighIn(
      moment: Moment(
        date: day("2025-03-02") - number(0..<4), time: time,
        utcOffset: time == nil ? nil : UTCOffset(minutes: number(-1500..<1500))),
      weight: try Weight(
        thousandths: number(81_000..<81_020), of: number(0..<2) == 0 ? .kilograms : .pounds),
      bodyFat: try? BodyFat(thousandths: number(-3000..<3000)), note: try WeighIn.note(from: note))
  }

  @Test(arguments: [ExportFormat.csv, .json])
  func everyFieldComesBack(format: ExportFormat) throws {
    let folder = try ScratchFolder()
    var random = SeededGenerator(seed: 3)
    var settings = Settings()
    settings[.unit] = "st"
    settings[.height] = "5 ft 11 in"
    settings[.trend] = "classic"
    settings[.goal] = "160.0 lb..165.0 lb;2025-03-01;81.234"
    for count in [0, 1, 2, 3, 400] {
      let entries = history(try (0..<count).map { _ in try madeUpWeighIn(&random) })
      let diary = Diary(history: entries, settings: settings, localeUnit: .kilograms)
      try Output.replacing(folder.path + "/out") { try format.write(diary, to: $0) }
      let found = try ImportFiles(reading: [folder.path + "/out"]).preview(
        options(), against: History())
      #expect(found.rows.map(\.id) == entries.map(\.id))
      #expect(found.rows.map(\.weighIn) == entries.map(\.weighIn))
      #expect(found.settings == (format == .json ? settings : Settings()))
      #expect(found.isSettled && found.skipped.isEmpty && found.ignoredColumns.isEmpty)
      #expect(found.rechecked(against: entries).duplicates == count)
    }
  }

  @Test(arguments: ["=1+1", "+1", "-1", "@A1", "\t1", "\r1", "'quoted", " =1+1"])
  func formulasAreEscaped(note: String) { #expect(FormulaGuard.escape(note) == "'" + note) }

  @Test func aNewerExportIsRefused() {
    #expect(
      refusal("{\"entries\": [], \"format\": \"health-beat\", \"version\": 2}") == .newerExport)
  }
}
