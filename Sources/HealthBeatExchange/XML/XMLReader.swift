import CExpat

/// Streams an XML document through expat, which also decodes it. Set the handlers, then call
/// `read`.
///
/// No entity is ever fetched or expanded: a DTD is either left out or may not declare any.
final class XMLReader {
  var onStart: (XMLTag) throws -> Void = { _ in }
  var onEnd: (XMLTag) throws -> Void = { _ in }
  /// One run of text may arrive in several calls.
  var onText: ((String) throws -> Void)?

  /// The line that the parser has reached, counting from 1.
  var line: Int { Int(XML_GetCurrentLineNumber(parser)) }

  private let parser = XML_ParserCreate(nil)
  private var depth = 0
  private var byteCount = 0
  private var elementCount = 0
  private var bytesSinceLastTag = 0
  /// The first error that a handler threw.
  private var handlerError: (any Error)?

  deinit { XML_ParserFree(parser) }

  /// Reads one document. Afterwards the handlers are dropped, because they often refer to the
  /// reader.
  func read(_ stream: ByteStream) throws {
    defer {
      onStart = { _ in }
      onEnd = { _ in }
      onText = nil
    }
    installHandlers()
    if let prolog = XMLProlog(startOf: try stream.peek()) {
      // iOS writes a malformed DTD, and control characters in the names of devices. Both are
      // removed byte by byte, which works for every encoding that extends ASCII.
      try parse(prolog.withoutDTD)
      stream.skip(prolog.byteCount)
      while var chunk = try stream.nextChunk() {
        Self.replaceControlCharacters(in: &chunk)
        try parse(chunk)
      }
    } else {
      while let chunk = try stream.nextChunk() { try parse(chunk) }
    }
    try parse([], isLast: true)
  }

  private func parse(_ chunk: [UInt8], isLast: Bool = false) throws {
    byteCount += chunk.count
    bytesSinceLastTag += chunk.count
    let status = chunk.withUnsafeBytes { bytes in
      let characters = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
      return XML_Parse(parser, characters, Int32(bytes.count), isLast ? 1 : 0)
    }
    if let handlerError { throw handlerError }
    guard status == XML_STATUS_OK else {
      switch XML_GetErrorCode(parser) {
      case XML_ERROR_INCORRECT_ENCODING, XML_ERROR_UNKNOWN_ENCODING:
        throw ImportProblem.wrongXMLEncoding
      default:
        throw ImportProblem.damaged.at(line: line)
      }
    }
    guard bytesSinceLastTag < ImportLimits.lineBytes else {
      throw ImportProblem.lineTooLong.at(line: line)
    }
    let allowedCount = max(ImportLimits.xmlElements, byteCount / ImportLimits.bytesPerXMLElement)
    guard elementCount <= allowedCount else {
      throw ImportProblem.tooManyValues(limit: ImportLimits.xmlElements)
    }
  }

  /// Puts a space in place of each control character that XML forbids.
  private static func replaceControlCharacters(in chunk: inout [UInt8]) {
    // The loop has no early exit or branch, so that the compiler can vectorise it.
    chunk.withUnsafeMutableBufferPointer { bytes in
      for index in 0..<bytes.count {
        let byte = bytes[index]
        let isAllowed = byte == .lineFeed || byte == .carriageReturn || byte == .tab
        bytes[index] = isAllowed ? byte : max(byte, .space)
      }
    }
  }

  // MARK: Callbacks from expat

  private func installHandlers() {
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetStartElementHandler(parser) { userData, name, attributes in
      XMLReader.withReader(at: userData) { reader in
        reader.depth += 1
        reader.elementCount += 1
        reader.bytesSinceLastTag = 0
        guard reader.depth <= ImportLimits.nesting else { throw ImportProblem.nestedTooDeeply }
        try reader.onStart(XMLTag(name: name, attributes: attributes))
      }
    }
    XML_SetEndElementHandler(parser) { userData, name in
      XMLReader.withReader(at: userData) { reader in
        reader.depth -= 1
        try reader.onEnd(XMLTag(name: name))
      }
    }
    XML_SetEntityDeclHandler(parser) { userData, _, _, _, _, _, _, _, _ in
      XMLReader.withReader(at: userData) { _ in throw ImportProblem.damaged }
    }
    XML_SetUnknownEncodingHandler(
      parser, { _, name, table in describeEncoding(name, in: table) }, nil)
    guard onText != nil else { return }
    XML_SetCharacterDataHandler(parser) { userData, text, count in
      let bytes = UnsafeRawBufferPointer(start: text, count: Int(count))
      XMLReader.withReader(at: userData) { try $0.onText?(String(decoding: bytes, as: UTF8.self)) }
    }
  }

  /// Runs a callback's body. An error cannot pass through C, so it is kept and the parser is
  /// stopped.
  private static func withReader(
    at userData: UnsafeMutableRawPointer?, _ body: (XMLReader) throws -> Void
  ) {
    guard let userData else { return }
    let reader = Unmanaged<XMLReader>.fromOpaque(userData).takeUnretainedValue()
    guard reader.handlerError == nil else { return }
    do {
      try body(reader)
    } catch {
      reader.handlerError = (error as? ImportProblem)?.at(line: reader.line) ?? error
      let isResumable: XML_Bool = 0
      XML_StopParser(reader.parser, isResumable)
    }
  }
}

/// expat knows UTF-8, UTF-16 and Latin-1. If a document declares another encoding, such as
/// Windows-1252, expat asks for the character of each byte. Returns 0 if the name is unknown.
private func describeEncoding(
  _ name: UnsafePointer<CChar>?, in table: UnsafeMutablePointer<XML_Encoding>?
) -> Int32 {
  guard let name, let table, let encoding = TextEncoding(named: String(cString: name)) else {
    return 0
  }
  let invalidByte: Int32 = -1
  withUnsafeMutableBytes(of: &table.pointee.map) { map in
    let characters = map.bindMemory(to: Int32.self)
    for byte in UInt8.min...UInt8.max {
      let scalar = String(decoding: encoding.utf8(from: [byte]), as: UTF8.self).unicodeScalars.first
      let validScalar = scalar == "\u{FFFD}" ? nil : scalar
      characters[Int(byte)] = validScalar.map { Int32($0.value) } ?? invalidByte
    }
  }
  return 1
}
