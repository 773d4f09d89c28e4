extension ByteStream {
  /// The same text without its byte-order mark, and with UTF-16 and UTF-32 turned into UTF-8.
  func decoded() throws -> ByteStream {
    let start = try peek(512)
    if start.starts(with: [0xEF, 0xBB, 0xBF]) {
      skip(3)
      return self
    }
    for encoding in WideEncoding.all where encoding.isUsed(in: start) {
      if encoding.units(of: start).first == 0xFEFF { skip(encoding.width) }
      return transcoded(from: encoding)
    }
    return self
  }

  private func transcoded(from encoding: WideEncoding) -> ByteStream {
    ByteStream { [self] in
      let bytes = try peek()
      var units = encoding.units(of: bytes)
      // The first half of a surrogate pair waits for the second.
      if units.count > 1, let last = units.last, (0xD800..<0xDC00).contains(last) {
        units.removeLast()
      }
      skip(units.count * encoding.width)
      let text =
        encoding.width == 2
        ? String(decoding: units.map { UInt16($0) }, as: UTF16.self)
        : String(decoding: units, as: UTF32.self)
      return Array(text.utf8)
    }
  }
}

private struct WideEncoding {
  static let all = [4, 2].flatMap { width in
    [false, true].map { WideEncoding(width: width, isBigEndian: $0) }
  }

  let width: Int
  let isBigEndian: Bool

  /// Without a byte-order mark, the zeros beside ASCII characters give the encoding away.
  func isUsed(in start: ArraySlice<UInt8>) -> Bool {
    let units = units(of: start)
    return units.first == 0xFEFF || units.count { (1..<128).contains($0) } * 2 > units.count
  }

  func units(of bytes: ArraySlice<UInt8>) -> [UInt32] {
    stride(from: bytes.startIndex, through: bytes.endIndex - width, by: width).map { start in
      (0..<width).reduce(0) { $0 << 8 | UInt32(bytes[start + (isBigEndian ? $1 : width - 1 - $1)]) }
    }
  }
}

extension String {
  /// Reads UTF-8, or else Windows-1252, which covers Latin-1. Each field is judged alone, so a
  /// file that two programs have written to reads well too.
  init(fileBytes bytes: ArraySlice<UInt8>) {
    if let text = String(validating: bytes, as: UTF8.self) {
      self = text
      return
    }
    let scalars = bytes.map {
      (0x80..<0xA0).contains($0) ? Self.windowsExtras[Int($0) - 0x80] : Unicode.Scalar($0)
    }
    self.init(UnicodeScalarView(scalars))
  }

  private static let windowsExtras = Array(
    "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)
}
