import CICU
import Platform

/// A character encoding that ICU knows. Tables and JSON files become text here and nowhere else.
package struct TextEncoding: Hashable, Sendable {
  /// One of ICU's names for the encoding, such as `windows-1251`.
  package let name: String

  /// Accepts any name or alias that ICU has, in any case. Returns nil for an unknown one.
  package init?(named name: String) {
    guard hb_icu_knows_encoding(name) else { return nil }
    self.name = name
  }

  /// Asks ICU's detector for the likeliest encoding of some bytes. Returns nil if it has no answer.
  init?(detectingIn bytes: ArraySlice<UInt8>) {
    let sample = DetectorSample.make(from: bytes)
    var buffer = [CChar](repeating: 0, count: Int(UCNV_MAX_CONVERTER_NAME_LENGTH))
    guard hb_icu_detect_encoding(sample, Int32(sample.count), &buffer),
      let name = String(borrowing: buffer)
    else { return nil }
    // As in a web browser, the name of Latin-1 stands for Windows-1252. The two have the same
    // letters, and Windows-1252 has € and curly quotes where Latin-1 has control codes.
    self.init(named: name == "ISO-8859-1" ? "windows-1252" : name)
  }

  /// How many bytes some text in this encoding takes in UTF-8, which can be three times as many.
  func utf8Count(of bytes: ArraySlice<UInt8>) -> Int {
    bytes.withUnsafeBytes { source in
      Int(hb_icu_convert_to_utf8(name, source.baseAddress, Int32(source.count), nil, 0))
    }
  }

  /// Converts text in this encoding to UTF-8, and leaves out any byte-order mark. Bytes that are
  /// not valid in the encoding become replacement characters.
  func utf8(from bytes: ArraySlice<UInt8>) -> [UInt8] {
    let count = Int32(utf8Count(of: bytes))
    var text = bytes.withUnsafeBytes { source in
      let sourceCount = Int32(source.count)
      return [UInt8](unsafeUninitializedCapacity: Int(count)) { target, written in
        written = Int(
          hb_icu_convert_to_utf8(name, source.baseAddress, sourceCount, target.baseAddress, count))
      }
    }
    let byteOrderMark = "\u{FEFF}".utf8
    if text.starts(with: byteOrderMark) { text.removeFirst(byteOrderMark.count) }
    return text
  }
}

/// The part of a file that ICU's detector is shown.
///
/// The detector is made for prose. It judges letters by a file's first few thousand bytes, and is
/// sure of UTF-8 only after four characters beyond ASCII. A table of weights is nearly all digits,
/// and its one accent may be in the last row. So the sample is the file's first bytes and the
/// passage around its first non-ASCII byte, repeated four times.
private enum DetectorSample {
  private static let headerBytes = 256
  /// How far the passage begins before its first byte beyond ASCII.
  private static let leadInBytes = 64
  private static let usualPassageBytes = 1024
  private static let longestPassageBytes = 1 << 16
  private static let repeats = 4
  /// Cutting only at multiples of this keeps the code units of UTF-16 and UTF-32 whole.
  private static let alignment = 4

  static func make(from bytes: ArraySlice<UInt8>) -> [UInt8] {
    let firstBeyondASCII = bytes.firstIndex { !$0.isASCII } ?? bytes.startIndex
    let offset = max(0, firstBeyondASCII - bytes.startIndex - leadInBytes) / alignment * alignment
    let header = bytes.prefix(min(offset, headerBytes))
    let rest = bytes.dropFirst(offset).prefix(longestPassageBytes)
    // The passage ends after an ASCII byte, so that no character is cut in two.
    var length = usualPassageBytes
    while length < rest.count, rest.prefix(length).last?.isASCII == false { length += alignment }
    return Array(repeatElement(header + rest.prefix(length), count: repeats).joined())
  }
}
