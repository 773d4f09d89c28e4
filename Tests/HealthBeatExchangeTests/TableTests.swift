import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatExchange

struct TableTests {
  @Test(arguments: [
    "Fecha|Peso (kg)\n14/03/2025|81,4",
    "sep=;\nDatum;Körpergewicht [kg]\n14.03.2025;81,4",
    "Weight log, by date\nStarted,2025-01-01\n\nDate,Weight kg\n2025-03-14,81.4",
    "Date,Weight\n,(kg)\n2025-03-14,81.4",
    "Date,Value,Unit\n2025-03-14,81.4,kg",
    "Year,Month,Day,kg\n2025,3,14,81.4",
    "Start,Finish,Goal weight,Weight (kg),BMI\n2025-03-14,2025-03-21,75,81.4,25",
    "Datum,Zielgewicht (kg),Gewicht (kg)\n2025-03-14,75,81.4",
    "#,Date,Weight (kg)\n1,2025-03-14,81.4",
    "Date   Weight (kg)   Note\nFri 14 Mar 2025   81.4   a good day",
    "14 March 2025: 81.4 kg",
    "| Date | Weight (kg) |\n|---|---|\n| 2025-03-14 | 81.4 |",
    "Date,Weight (kg)\n45730,81.4",
    "Tarih,Ağırlık,Unit\n2025-03-14,81.4,kg",
    "Dato;Målvægt (kg);Vægt (kg)\nlørdag 14.03.2025;75;81,4",
    "Дата;Вес (кг);Комментарий\n14 марта 2025 г.;81,4;5",
  ])
  func homeMadeLayouts(text: String) throws {
    let found = try preview(text)
    #expect(found.lines == ["2025-03-14 81.4 kg"])
    #expect(found.isSettled && found.skipped.isEmpty)
  }

  @Test(arguments: [
    "date,time,half,kg\n2025-03-14,7:05,pm,81.4", "Date,Time,kg\n45730,0.795139,81.4",
    "Date Time Weight (kg)\n2025-03-14 7:05 PM 81.4", "2025-03-14;19:05;81,4 kg",
    "Time,Date,Sleep,kg\n19.05,2025-03-14,8:00,81.4",
  ])
  func timeColumns(text: String) throws {
    #expect(try preview(text).lines == ["2025-03-14 19:05:00 81.4 kg"])
  }

  @Test func unreadableRowsAreReportedByLine() throws {
    let found = try preview(
      """
      Date,Weight (kg),Note
      2025-03-01,81.4,"two
      lines"
      2025-03-02,heavy
      2025-02-30,81
      2025-03-04,81,4,
      2025-03-05,,away
      2099-01-01,81
      2025-03-07,8140
      ,81.2
      2025-03-09,81.0,"stray
      2025-03-10,80.9,tired, very
      Average,81.1
      """)
    #expect(found.skipped.map(\.line) == [4, 5, 6, 7, 8, 9, 10, 13])
    #expect(found.rows.map(\.weighIn.note) == ["two\nlines", "\"stray", "tired, very"])
  }

  @Test(arguments: [
    ("2025-03-02,81,4", "decimal comma"), ("Date,kg,Note\n2025-03-02,81,4", "decimal comma"),
    ("Date,Weight (st)\n2025-03-02,12.11", "stones and pounds"),
  ])
  func whatCouldBeMisreadIsNotRead(text: String, cause: String) throws {
    let found = try preview(text)
    #expect(found.rows.isEmpty && found.skipped.first?.reason.contains(cause) == true)
  }

  @Test func aNoteIsNotAHeader() throws {
    #expect(
      try preview("Date,kg,Note\n2025-03-03,80\n,skipped,rest day\n2025-03-04,81").rows.count == 2)
  }

  @Test func withingsIsKnownInAnyLanguage() throws {
    let found = try preview(
      "Aa,Bb (kg),Cc (kg),Dd (kg),Ee (kg),Ff (kg),Gg\n2025-03-02 07:05:00,80,16,3,60,44,")
    #expect(found.format == "Withings" && found.rows.first?.weighIn.bodyFat?.percent == 20)
  }

  @Test func eachHeaderHoldsForItsOwnRows() throws {
    let found = try preview(
      "Date,kg\n2025-03-01,81\n\nAbroad\nDate,Pounds\n2025-03-02,179\n\nFood\nDate,Calories\n2025-03-03,210"
    )
    #expect(found.lines == ["2025-03-01 81.0 kg", "2025-03-02 179.0 lb"])
  }

  @Test func columnsThatAreNotKeptAreNamed() throws {
    let found = try preview("Date,Weight (kg),Steps,Fat mass (kg),\n2025-03-14,80,90,16,x")
    #expect(found.ignoredColumns == ["Steps", "Column 5"])
    #expect(found.rows.first?.weighIn.bodyFat?.percent == 20)
  }

  @Test(arguments: [
    "\n", "Dear diary", "Date,Weight (kg)\n", "[]", "{\"a\": 1}",
  ])
  func aFileWithNoWeightsSaysSo(text: String) { #expect(refusal(text) == .noWeights) }

  @Test func anEmptyFileSaysSo() { #expect(refusal("") == .emptyFile) }

  @Test func limitsAreRefused() {
    let long = String(repeating: "x", count: ImportLimits.lineBytes + 1)
    #expect(throws: FileProblem(ImportProblem.lineTooLong.at(line: 2), in: "file")) {
      try preview("Date,kg\n2025-03-14,81," + long)
    }
    #expect(refusal("[\"\(long)\"]") == .lineTooLong)
    let deepArray = String(repeating: "[", count: 65) + String(repeating: "]", count: 65)
    #expect(refusal(deepArray) == .nestedTooDeeply)
    #expect(refusal(String(repeating: "[", count: 100_000)) == .invalidJSON)
    #expect(refusal("<HealthData>" + String(repeating: "<a>", count: 64)) == .nestedTooDeeply)
  }

  @Test func theRowAfterTheMillionthIsRefused() throws {
    let limits = LimitCounter()
    for _ in 0..<ImportLimits.weighIns { try limits.countWeighIn() }
    #expect(throws: ImportProblem.tooManyRows) { try limits.countWeighIn() }
  }

  @Test func aStreamThatUnderstatesItsSizeIsNotReadPastTheLimit() throws {
    let endless = ByteStream(statedSize: 0) { [1, 2, 3] }
    #expect(try endless.readAll(limit: 100) == nil)
    #expect(try ByteStream([1, 2, 3]).readAll(limit: 3) == [1, 2, 3])
  }

  @Test func anEntityIsNeverExpanded() {
    let xml =
      "<!DOCTYPE HealthData [<!ENTITY w \"81\">]>\n<HealthData><Record value=\"&w;\"/></HealthData>"
    #expect(throws: FileProblem(ImportProblem.damaged.at(line: 2), in: "file")) { try preview(xml) }
  }

  @Test func anyDialectGivesTheSameRows() throws {
    var random = SeededGenerator(seed: 2)
    for _ in 0..<60 {
      func pick<Choice>(_ choices: Choice...) -> Choice {
        choices[.random(in: choices.indices, using: &random)]
      }
      let delimiter = pick(",", ";", "\t", "|", "  ")
      let lineEnd = pick("\n", "\r\n", "\r")
      let quote = pick("", "\"")
      let mark = delimiter == "," && quote == "" ? "." : pick(".", ",")
      let dateMark = pick("/", ".", "-")
      let weights = (0..<5).map { _ in Int.random(in: 7800...8200, using: &random) * 10 }
      let rows = weights.enumerated().map {
        [
          ["\($0 + 11)", "03", "2025"].joined(separator: dateMark),
          decimalText(thousandths: $1, mark: mark),
        ]
      }
      let lines = ([["Date", "Weight (kg)"]] + rows).map {
        $0.map { quote + $0 + quote }.joined(separator: delimiter)
      }
      let text =
        pick("", "\u{FEFF}") + (pick([], ["My weight", ""]) + lines).joined(separator: lineEnd)
      let bytes = pick(Array(text.utf8), text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] })
      let found = try ImportFiles(bytes: bytes, name: "file").preview(options(), against: History())
      #expect(found.rows.map(\.weighIn.weight.thousandths) == weights, "\(text.debugDescription)")
      #expect(found.rows.first?.weighIn.moment.date == day("2025-03-11") && found.isSettled)
    }
  }
}
