/// What comes before an XML document's outermost element: its declaration, comments and DTD.
///
/// It is found without a parser, because iOS 16 writes a DTD that no parser accepts.
struct XMLProlog {
  private let bytes: ArraySlice<UInt8>
  /// The name of the outermost element, without any namespace prefix.
  let rootName: String

  /// Finds the prolog in the first bytes of a document. Returns nil if no element starts there in
  /// ASCII bytes, which is so for a document in UTF-16.
  init?(startOf document: ArraySlice<UInt8>) {
    var rest = document.prefix { $0 != 0 }
    while let opening = rest.firstIndex(of: UInt8(ascii: "<")) {
      rest = rest[(opening + 1)...]
      if rest.starts(with: "!--".utf8) {
        let endOfComment = rest.firstIndex(ofText: "-->") ?? rest.endIndex
        rest = rest[endOfComment...]
      } else if rest.first?.isLetter == true {
        let name = rest.prefix { $0.isLetter || $0.isDigit || $0 == .colon || $0 == .minus }
        rootName = String(decoding: name.split(separator: .colon).last ?? name, as: UTF8.self)
        bytes = document[..<opening]
        return
      }
    }
    return nil
  }

  var byteCount: Int { bytes.count }

  /// The declaration alone, which may name the encoding. Empty lines take the place of the rest of
  /// the prolog, so that the lines after it keep their numbers.
  var withoutDTD: [UInt8] {
    let lineCount = bytes.count { $0 == .lineFeed } - declaration.count { $0 == .lineFeed }
    return declaration + [UInt8](repeating: .lineFeed, count: lineCount)
  }

  /// The text from `<?xml` to `?>`. It is empty if the document has no declaration.
  private var declaration: ArraySlice<UInt8> {
    guard let start = bytes.firstIndex(ofText: "<?xml "),
      let end = bytes[start...].firstIndex(ofText: "?>")
    else { return [] }
    return bytes[start..<end + "?>".utf8.count]
  }
}
