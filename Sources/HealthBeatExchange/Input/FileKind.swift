/// What a file is, going by its first bytes.
enum FileKind: Equatable {
  case zip
  /// An archive that is not a zip.
  case otherArchive
  case xml(root: String)
  case json
  case text
  case binary

  /// `start` is of the decoded stream.
  init(_ start: ArraySlice<UInt8>) {
    let marks = Array(start.lazy.filter { !$0.isBlank }.prefix(2))
    let opening = marks.first.map(Unicode.Scalar.init)
    if Self.zipSignatures.contains(where: start.starts(with:)) {
      self = .zip
    } else if Self.archiveSignatures.contains(where: start.starts(with:)) {
      self = .otherArchive
    } else if start.starts(with: "%PDF".utf8) || Self.isBinary(start.prefix(1024)) {
      self = .binary
    } else if opening == "<", let root = XMLReader.root(in: start) {
      self = .xml(root: root.name)
    } else if opening == "{"
      || (opening == "[" && marks.dropFirst().allSatisfy("[]{\"".utf8.contains))
    {
      self = .json
    } else {
      self = .text
    }
  }

  private static let zipSignatures: [[UInt8]] = [[0x50, 0x4B, 3, 4], [0x50, 0x4B, 5, 6]]

  /// Of gzip, 7z, RAR, xz and Zstandard.
  private static let archiveSignatures: [[UInt8]] = [
    [0x1F, 0x8B], [0x37, 0x7A, 0xBC, 0xAF], [0x52, 0x61, 0x72, 0x21, 0x1A],
    [0xFD, 0x37, 0x7A, 0x58], [0x28, 0xB5, 0x2F, 0xFD],
  ]

  /// Notes may hold any other control character, and a few stray NULs do not make text binary.
  private static func isBinary(_ start: ArraySlice<UInt8>) -> Bool {
    start.count { $0 == 0 } > 2 + start.count / 128
  }
}
