import HealthBeatModel
import Platform
import Testing

@testable import HealthBeatExchange

struct JSONWritingTests {
  @Test func textIsEscaped() {
    #expect(JSON("a\"b\\\n\u{1}\u{1F}é").description == #""a\"b\\\n\u0001\u001fé""#)
  }

  @Test func keysAreEscaped() {
    #expect(JSON.object(["a\"\n": .null]).description == #"{"a\"\n": null}"#)
  }

  @Test(arguments: [(0.1 + 0.2, "0.3"), (-1e-15, "0.0"), (Double.nan, "null")])
  func numbersLoseTheirNoise(number: Double, text: String) {
    #expect(JSON(number).description == text)
  }
}

struct JSONReadingTests {
  private func record(weight: String, date: String = "03/02/25") -> String {
    #"{"logId": 1, "weight": \#(weight), "date": "\#(date)"}"#
  }

  @Test func arraysAndObjectsWithinARecordAreKept() throws {
    let text = #"[{"a": [1.5, [true], {"b": null}], "c": {"d": "\ud83d\ude00"}}]"#
    var records: [JSONValue] = []
    _ = try JSONReader.read(Array(text.utf8)) {
      record, _ in records.append(record)
    }
    let array = JSONValue.array([.scalar("1.5"), .array([.scalar("true")]), .object(["b": .null])])
    #expect(records == [.object(["a": array, "c": .object(["d": .scalar("😀")])])])
  }

  @Test(arguments: ["nan", "NaN", "inf", "0x50", "+80", "80.", "'80'", "80}"])
  func whatIsNotJSONIsRefused(weight: String) {
    #expect(refusal("[\(record(weight: weight))]") == .invalidJSON)
  }

  @Test(arguments: ["\n", "\r\n", "\r"])
  func aBadRecordIsReportedWithItsLine(lineEnd: String) throws {
    let lines = [
      #"[{"other": "{ \" { \\", "inner": {"a": [{}]}},"#,
      record(weight: "179.4") + ",",
      "",
      record(weight: "179.2", date: "soon") + "]",
    ]
    let found = try preview(lines.joined(separator: lineEnd))
    #expect(found.lines == ["2025-03-02 179.4 lb"])
    #expect(found.skipped.map(\.line) == [4])
  }

  @Test func anExportsMembersMayComeInAnyOrder() throws {
    let found = try preview(
      """
      {"later": [{"weight": 70, "unit": "kg", "date": "2025-03-01"}],
       "entries": [{"weight": 81.4, "unit": "kg", "date": "2025-03-02"}],
       "settings": {"unit": "st"}, "format": "health-beat"}
      """)
    #expect(found.lines == ["2025-03-02 81.4 kg"])
    #expect(found.settings[.unit] == "st")
  }
}
