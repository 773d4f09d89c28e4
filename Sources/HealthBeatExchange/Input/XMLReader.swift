import CExpat
import Glibc

/// Streams an XML document through expat.
///
/// Reading starts at the root element. A DTD is never parsed, so no entity can be declared, fetched
/// or expanded, and Apple's malformed one does no harm.
final class XMLReader {
  /// An opening or closing tag, good only during the call that it is passed to. Names are compared
  /// without their namespace prefix.
  struct Tag {
    fileprivate let name: UnsafePointer<CChar>?
    fileprivate var attributes: UnsafeMutablePointer<UnsafePointer<CChar>?>?

    static func ~= (name: StaticString, tag: Tag) -> Bool { isLocalName(name, of: tag.name) }

    subscript(attribute: StaticString) -> String? {
      value(of: attribute).map(String.init(cString:))
    }

    /// Compares an attribute without copying it.
    func has(_ attribute: StaticString, _ expected: StaticString) -> Bool {
      value(of: attribute).map { strcmp($0, expected.cString) == 0 } ?? false
    }

    private func value(of attribute: StaticString) -> UnsafePointer<CChar>? {
      var pair = attributes
      while let name = pair?[0] {
        if isLocalName(attribute, of: name) { return pair?[1] }
        pair = pair?.advanced(by: 2)
      }
      return nil
    }
  }

  var onStart: (Tag) throws -> Void = { _ in }
  var onEnd: (Tag) throws -> Void = { _ in }
  /// Text comes in pieces.
  var onText: ((String) throws -> Void)?

  var line: Int { linesBeforeRoot + Int(XML_GetCurrentLineNumber(parser)) }

  private let parser = XML_ParserCreate("UTF-8")
  private var linesBeforeRoot = 0
  private var depth = 0
  private var bytesSinceTag = 0
  private var failure: (any Error)?

  deinit { XML_ParserFree(parser) }

  /// The first element's name without its prefix, and where it starts.
  static func root(in bytes: ArraySlice<UInt8>) -> (name: String, index: Int)? {
    var rest = bytes
    while let open = rest.firstIndex(of: UInt8(ascii: "<")) {
      rest = rest[(open + 1)...]
      if rest.starts(with: "!--".utf8) {
        rest = rest[(rest.firstIndex(ofText: "-->") ?? rest.endIndex)...]
      } else if rest.first?.isLetter == true {
        let name = rest.prefix { $0.isLetter || $0.isDigit || $0 == .colon || $0 == .minus }
        return (String(fileBytes: name.split(separator: .colon).last ?? name), open)
      }
    }
    return nil
  }

  /// Reads one document, and then lets go of the handlers.
  func read(_ bytes: ByteStream) throws {
    defer { (onStart, onEnd, onText) = ({ _ in }, { _ in }, nil) }
    let text = try bytes.decoded()
    let start = try text.peek()
    guard let root = Self.root(in: start) else { throw Problem.damaged }
    linesBeforeRoot = start[..<root.index].count { $0 == .lineFeed }
    text.skip(root.index)
    installHandlers()
    while var chunk = try text.next() {
      Self.blankControlCharacters(in: &chunk)
      try parse(chunk, isLast: false)
    }
    try parse([], isLast: true)
  }

  private func parse(_ chunk: [UInt8], isLast: Bool) throws {
    bytesSinceTag += chunk.count
    let status = chunk.withUnsafeBytes {
      XML_Parse(
        parser, $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32($0.count), isLast ? 1 : 0
      )
    }
    if let failure { throw failure }
    guard status == XML_STATUS_OK else { throw Problem.damaged.at(line: line) }
    guard bytesSinceTag < Limits.lineBytes else { throw Problem.lineTooLong.at(line: line) }
  }

  /// XML forbids them, yet iOS writes them in the names of devices.
  private static func blankControlCharacters(in chunk: inout [UInt8]) {
    chunk.withUnsafeMutableBufferPointer { bytes in
      for index in 0..<bytes.count {
        let byte = bytes[index]
        bytes[index] =
          byte == .lineFeed || byte == .carriageReturn || byte == .tab ? byte : max(byte, .space)
      }
    }
  }

  private func installHandlers() {
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetStartElementHandler(parser) { context, name, attributes in
      XMLReader.handle(context) { reader in
        (reader.depth, reader.bytesSinceTag) = (reader.depth + 1, 0)
        guard reader.depth <= Limits.nesting else { throw Problem.nestedTooDeeply }
        try reader.onStart(Tag(name: name, attributes: attributes))
      }
    }
    XML_SetEndElementHandler(parser) { context, name in
      XMLReader.handle(context) { reader in
        reader.depth -= 1
        try reader.onEnd(Tag(name: name))
      }
    }
    guard onText != nil else { return }
    XML_SetCharacterDataHandler(parser) { context, text, count in
      let bytes = UnsafeRawBufferPointer(start: text, count: Int(count))
      XMLReader.handle(context) { try $0.onText?(String(decoding: bytes, as: UTF8.self)) }
    }
  }

  /// Errors cannot pass through C, so the first is kept and the parser is stopped.
  private static func handle(
    _ context: UnsafeMutableRawPointer?, _ body: (XMLReader) throws -> Void
  ) {
    guard let context else { return }
    let reader = Unmanaged<XMLReader>.fromOpaque(context).takeUnretainedValue()
    guard reader.failure == nil else { return }
    do {
      try body(reader)
    } catch {
      reader.failure = (error as? Problem)?.at(line: reader.line) ?? error
      XML_StopParser(reader.parser, 0)
    }
  }
}

private func isLocalName(_ expected: StaticString, of name: UnsafePointer<CChar>?) -> Bool {
  guard let name else { return false }
  let local = strchr(name, Int32(UInt8.colon)).map { UnsafePointer($0 + 1) } ?? name
  return strcmp(local, expected.cString) == 0
}

extension StaticString {
  fileprivate var cString: UnsafePointer<CChar> {
    UnsafeRawPointer(utf8Start).assumingMemoryBound(to: CChar.self)
  }
}
