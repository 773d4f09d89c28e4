import HealthBeatModel
import Platform
import Testing

@testable import HealthBeatExchange

/// The bytes of text whose scalars all stand for single bytes, such as `"caf\u{E9}"`.
private func singleBytes(_ text: String) -> [UInt8] { text.unicodeScalars.map { UInt8($0.value) } }

private func utf16(_ text: String, isBigEndian: Bool = false) -> [UInt8] {
  text.utf16.flatMap {
    withUnsafeBytes(of: isBigEndian ? $0.bigEndian : $0.littleEndian, Array.init)
  }
}

private func preview(bytes: [UInt8], encoding: String? = nil) throws -> ImportPreview {
  let encoding = try encoding.map { try #require(TextEncoding(named: $0)) }
  let files = try ImportFiles(
    bytes: bytes, name: "file", options: ReadingOptions(encoding: encoding))
  return try files.preview(options(), against: History())
}

/// A table whose last row has a note, after some rows with notes in plain English.
private func table(note: String, after rowCount: Int = 0) -> String {
  let rows = String(repeating: "2025-03-01,81,and then in the morning\n", count: rowCount)
  return "Date,Weight (kg),Note\n" + rows + "2025-03-02,81.4," + note + "\n"
}

struct TableEncodingTests {
  @Test(
    arguments: [0, 5, 250], ["I had some of the cake and the coffee at the café", "😀", "it’s"])
  func oneCharacterBeyondASCIIIsEnoughForUTF8(rowCount: Int, note: String) throws {
    let found = try preview(bytes: Array(table(note: note, after: rowCount).utf8))
    #expect(found.rows.last?.weighIn.note == note)
    #expect(found.textSample.note?.hasSuffix(note.suffix(4)) == true)
    #expect(found.textSample.encoding?.name == "UTF-8")
  }

  @Test(arguments: [0, 250])
  func windows1252IsDetected(rowCount: Int) throws {
    let text = table(note: "it\u{92}s 5 \u{80} at the caf\u{E9}", after: rowCount)
    #expect(try preview(bytes: singleBytes(text)).rows.last?.weighIn.note == "it’s 5 € at the café")
  }

  @Test func aCurlyQuoteLongAfterTheFirstAccentIsKept() throws {
    let start = table(note: "at the caf\u{E9}")
    let middle = String(repeating: "2025-03-03,81,in the morning\n", count: 100)
    let text = start + middle + "2025-03-04,81,it\u{92}s\n"
    #expect(try preview(bytes: singleBytes(text)).rows.last?.weighIn.note == "it’s")
  }

  @Test(arguments: ["", "\u{FEFF}"], [false, true])
  func wideEncodingsAreDetected(byteOrderMark: String, isBigEndian: Bool) throws {
    let text = byteOrderMark + table(note: "вес 😀", after: 10)
    let utf32 = text.unicodeScalars.flatMap {
      withUnsafeBytes(of: isBigEndian ? $0.value.bigEndian : $0.value.littleEndian, Array.init)
    }
    for bytes in [utf16(text, isBigEndian: isBigEndian), utf32] {
      #expect(try preview(bytes: bytes).rows.last?.weighIn.note == "вес 😀")
    }
  }

  @Test func aNamedEncodingIsUsed() throws {
    let bytes = singleBytes(table(note: "\u{E2}\u{E5}\u{F1}"))
    #expect(try preview(bytes: bytes, encoding: "cp1251").textSample.note == "вес")
    #expect(try preview(bytes: bytes, encoding: "Latin1").textSample.note == "âåñ")
  }

  @Test(arguments: ["", "klingon", "../utf-8x"])
  func anUnknownNameIsRefused(name: String) { #expect(TextEncoding(named: name) == nil) }

  @Test func plainTextOffersNoEncoding() throws {
    let sample = try preview(table(note: "fine")).textSample
    #expect(sample.note == "fine" && sample.encoding == nil)
  }

  @Test func theSampleShowsThePartOfALongNoteThatCanGoWrong() throws {
    let note = String(repeating: "a", count: 200) + "é" + String(repeating: "b", count: 200)
    let sample = try #require(try preview(table(note: note)).textSample.note)
    #expect(sample.contains("aéb") && sample.count < 70)
  }
}

struct XMLEncodingTests {
  private func workbook(declaring encoding: String, note: String, doctype: String = "") -> String {
    func row(_ cells: String...) -> String {
      "<table-row>\(cells.map { "<table-cell><p>\($0)</p></table-cell>" }.joined())</table-row>"
    }
    return """
      <?xml version="1.0" encoding="\(encoding)"?>\(doctype)
      <document><table>\(row("Date", "kg", "Note"))\(row("2025-03-02", "81", note))</table></document>
      """
  }

  @Test(arguments: [("ISO-8859-1", "é"), ("windows-1252", "é"), ("windows-1251", "й")])
  func theDeclaredEncodingIsUsed(encoding: String, note: String) throws {
    let bytes = singleBytes(workbook(declaring: encoding, note: "\u{E9}"))
    #expect(try preview(bytes: bytes).textSample.note == note)
  }

  @Test(arguments: [false, true])
  func utf16IsRead(isBigEndian: Bool) throws {
    let text = "\u{FEFF}" + workbook(declaring: "UTF-16", note: "вес 格")
    #expect(try preview(bytes: utf16(text, isBigEndian: isBigEndian)).textSample.note == "вес 格")
  }

  @Test func anEntityIsNotExpandedInUTF16Either() {
    let doctype = "<!DOCTYPE document [<!ENTITY word \"text\">]>"
    let bytes = utf16("\u{FEFF}" + workbook(declaring: "UTF-16", note: "&word;", doctype: doctype))
    #expect(#expect(throws: FileProblem.self) { try preview(bytes: bytes) }?.problem == .damaged)
  }

  @Test(arguments: ["UTF-16", "klingon"])
  func aFalseDeclarationIsNamedAsTheCause(encoding: String) {
    #expect(refusal(workbook(declaring: encoding, note: "")) == .wrongXMLEncoding)
  }
}
