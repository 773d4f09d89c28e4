import HealthBeatModel
import HealthBeatWording
import Testing

@Suite struct LayoutSafeTextTests {
  @Test(
    arguments: [
      "", "Two\nlines\r\n<b>&</b>", "Cafe\u{301} 体重 ཧྐྵྨླྺྼྻྂ क्षि", "می\u{200C}خواهم \u{200F}שלום",
      "👨‍👩‍👧‍👦 ❤️ 🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
    ], [TextPurpose.reading, .editing])
  func ordinaryTextIsUnchanged(text: String, purpose: TextPurpose) {
    #expect(Array(text.safeForLayout(purpose).utf8) == Array(text.utf8))
  }

  @Test(arguments: [0, 0x1B, 0x7F, 0x9F, 0xFDD0, 0xFDEF, 0xFFFE, 0xFFFF, 0x1_FFFE, 0x10_FFFF])
  func whatCannotBePrintedIsReplaced(codePoint: Int) throws {
    let scalar = try #require(Unicode.Scalar(codePoint))
    #expect("a\(scalar)b".safeForLayout() == "a\u{FFFD}b")
  }

  @Test func aFileNameCannotReverseItsSentence() {
    #expect("“a\u{202E}b\u{2067}.csv” was read".safeForLayout() == "“ab.csv” was read")
  }

  @Test(arguments: ["\u{301}", "\u{200D}", "\u{FE0F}", "\u{E0100}", "\u{301}\u{202E}"])
  func aRunOfMarksIsCutShort(mark: String) {
    let safe = ("a" + String(repeating: mark, count: 60_000) + " b").safeForLayout()
    #expect(safe.unicodeScalars.count == 15)
    #expect(safe.hasSuffix(" b"))
  }

  @Test func onlyAParagraphTooLongToTypeIsSplit() {
    let typed = String(repeating: "word ", count: WeighIn.noteLimit / 5)
    #expect(typed.safeForLayout() == typed)

    let words = (0..<5000).map { "w\($0)" }
    let safe = words.joined(separator: " ").safeForLayout()
    #expect(safe.count { $0 == "\n" } == 2)
    #expect(safe.split(whereSeparator: \.isWhitespace).map(String.init) == words)
  }

  @Test func aLongWordIsSplitForReadingOnly() {
    let word = String(repeating: "x", count: 2500)
    #expect(word.safeForLayout().split(separator: "\n").map(\.count) == [1000, 1000, 500])
    #expect(word.safeForLayout(.editing) == word)
  }

  @Test func thousandsOfLinesAreJoinedForReadingOnly() {
    let text = String(repeating: "a\t\n", count: 3000)
    let safe = text.safeForLayout()
    #expect(safe.count { $0 == "a" } == 3000)
    #expect(safe.count { $0 == "\n" } < 320)
    #expect(!safe.contains("\t"))
    #expect(text.safeForLayout(.editing) == text)
  }

  @Test func endlessTextEndsInAnEllipsis() {
    let safe = String(repeating: "word ", count: 100_000).safeForLayout()
    #expect(safe.count == 40_001)
    #expect(safe.last == "…")
  }

  /// The note editor relies on this, because it checks its own insertions again.
  @Test(arguments: 0..<UInt64(12))
  func textThatIsSafeToEditStaysAsItIs(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let pieces = ["a", " ", "\t", "\n", "\r\n", "\u{301}", "\u{202E}", "\u{FFFE}", "a\u{301}"]
    var text = ""
    for _ in 0..<12 {
      let piece = try #require(pieces.randomElement(using: &random))
      text += String(repeating: piece, count: .random(in: 1...9000, using: &random))
    }
    let safe = text.safeForLayout(.editing)
    let isUnchanged = safe.safeForLayout(.editing).utf8.elementsEqual(safe.utf8)
    #expect(isUnchanged)
  }

  @Test func anExcerptIsOneShortLine() {
    #expect("Two\n\n lines and more".oneLineExcerpt(length: 11) == "Two lines")
    let heavy = String(repeating: "a" + String(repeating: "\u{301}", count: 30), count: 500)
    #expect(heavy.oneLineExcerpt(length: 120).unicodeScalars.count == 360)
  }
}
