/// What a file is, going by its first bytes and not by its name.
enum FileKind: Equatable {
  case zip
  /// An archive or a compressed file that is not a zip.
  case otherArchive
  /// `root` is the name of the outermost element, without any namespace prefix.
  case xml(root: String)
  case json
  /// Any other text, which may be a table.
  case text
  case binary

  private static let signatures: [(start: [UInt8], kind: FileKind)] = [
    ([0x50, 0x4B, 0x03, 0x04], .zip),
    ([0x50, 0x4B, 0x05, 0x06], .zip),  // With no members.
    ([0x1F, 0x8B], .otherArchive),  // gzip
    ([0x37, 0x7A, 0xBC, 0xAF], .otherArchive),  // 7z
    ([0x52, 0x61, 0x72, 0x21, 0x1A], .otherArchive),  // RAR
    ([0xFD, 0x37, 0x7A, 0x58], .otherArchive),  // xz
    ([0x28, 0xB5, 0x2F, 0xFD], .otherArchive),  // Zstandard
    ([0xD0, 0xCF, 0x11, 0xE0], .binary),  // .xls and .doc
    (Array("%PDF".utf8), .binary),
  ]

  /// Recognises a file that begins with a known signature. Returns nil for any other.
  init?(signatureOf bytes: ArraySlice<UInt8>) {
    guard let match = Self.signatures.first(where: { bytes.starts(with: $0.start) }) else {
      return nil
    }
    self = match.kind
  }

  /// Recognises a file that has no signature, from its start converted to UTF-8.
  init(text: ArraySlice<UInt8>) {
    let visible = text.drop(while: \.isWhitespace)
    if Self.hasManyNULs(text) {
      self = .binary
    } else if visible.first == UInt8(ascii: "<"), let root = XMLProlog(startOf: text)?.rootName {
      self = .xml(root: root)
    } else if Self.startsLikeJSON(visible) {
      self = .json
    } else {
      self = .text
    }
  }

  /// A line of a table may begin with a bracket too, as in `[2025-03-02] 81.4` or Tanita's `{0,16`.
  private static func startsLikeJSON(_ text: ArraySlice<UInt8>) -> Bool {
    guard text.first == UInt8(ascii: "[") else {
      return text.first == UInt8(ascii: "{") && text.dropFirst().first?.isDigit != true
    }
    guard let next = text.dropFirst().first(where: { !$0.isWhitespace }) else { return true }
    return "[]{\"".utf8.contains(next)
  }

  /// Only NULs are counted, because a note may hold any other control character. A few stray ones
  /// are allowed.
  private static func hasManyNULs(_ text: ArraySlice<UInt8>) -> Bool {
    let sample = text.prefix(1024)
    let allowedCount = 2 + sample.count / 128
    return sample.count { $0 == 0 } > allowedCount
  }
}
