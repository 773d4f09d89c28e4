/// Streams a JSON document. The caller says what it expects next.
final class JSONReader {
  /// An object's strings and numbers as text. Those of inner objects have keys like `goal.target`.
  typealias Record = [String: String]

  private(set) var line = 1
  private let stream: ByteStream
  private var chunk: [UInt8] = []
  private var position = 0
  private var depth = 0

  init(_ stream: ByteStream) { self.stream = stream }

  /// Whether an array comes next.
  func isAtArray() throws -> Bool { try nextMark() == UInt8(ascii: "[") }

  /// Reads an array. `body` must read each element.
  func forEachElement(_ body: () throws -> Void) throws { try list("[", "]", body) }

  /// Reads an object. `body` must read each value.
  func forEachMember(_ body: (_ key: String) throws -> Void) throws {
    try list("{", "}") {
      let key = try string()
      try expect(":")
      try body(key)
    }
  }

  /// Reads any value. One that is not an object is under the empty key, and arrays are left out.
  func record() throws -> Record {
    var record = Record()
    try value(named: "", into: &record)
    return record
  }

  func expectEnd() throws {
    guard try nextMark() == nil else { throw damage }
  }

  private func value(named name: String, into record: inout Record) throws {
    var text: String?
    switch try nextMark() {
    case UInt8(ascii: "{"):
      try forEachMember { key in
        let key = key.utf8.count > 64 ? "…" : key
        try value(named: name.isEmpty ? key : name + "." + key, into: &record)
      }
    case UInt8(ascii: "["): try forEachElement { _ = try self.record() }
    case UInt8.quote: text = try string()
    default: text = try literal()
    }
    if let text, record.count < 256 { record[name] = text }
  }

  private func list(_ open: Unicode.Scalar, _ close: Unicode.Scalar, _ item: () throws -> Void)
    throws
  {
    try expect(open)
    depth += 1
    defer { depth -= 1 }
    guard depth <= Limits.nesting else { throw Problem.nestedTooDeeply.at(line: line) }
    while try !take(close) {
      try item()
      if try !take(",") { return try expect(close) }
    }
  }

  // MARK: Scalars

  /// A number or a truth value. `null` is none.
  private func literal() throws -> String? {
    var bytes: [UInt8] = []
    while let byte = try peek(), byte.isDigit || byte.isLetter || "+-.".utf8.contains(byte) {
      try append(try next(), to: &bytes)
    }
    let text = String(decoding: bytes, as: UTF8.self)
    if text == "null" { return nil }
    guard text == "true" || text == "false" || Double(text) != nil else { throw damage }
    return text
  }

  private func string() throws -> String {
    try expect("\"")
    var bytes: [UInt8] = []
    var escaped: [UInt16] = []  // Held back, as two escapes may make one character.
    while true {
      let byte = try next()
      if byte == UInt8(ascii: "\\") {
        escaped.append(try escape())
        if UTF16.isLeadSurrogate(escaped[0]), escaped.count == 1 { continue }
      }
      if !escaped.isEmpty {
        for part in String(decoding: escaped, as: UTF16.self).utf8 { try append(part, to: &bytes) }
        escaped.removeAll(keepingCapacity: true)
      }
      if byte == .quote { return String(fileBytes: bytes[...]) }
      if byte != UInt8(ascii: "\\") { try append(byte, to: &bytes) }
    }
  }

  private func escape() throws -> UInt16 {
    let letter = try next()
    switch Unicode.Scalar(letter) {
    case "b": return 8
    case "t": return 9
    case "n": return 10
    case "f": return 12
    case "r": return 13
    case "\"", "\\", "/": return UInt16(letter)
    case "u":
      let digits = String(decoding: try (0..<4).map { _ in try next() }, as: UTF8.self)
      guard let unit = UInt16(digits, radix: 16) else { throw damage }
      return unit
    default: throw damage
    }
  }

  private func append(_ byte: UInt8, to bytes: inout [UInt8]) throws {
    guard bytes.count < Limits.lineBytes else { throw Problem.lineTooLong.at(line: line) }
    bytes.append(byte)
  }

  // MARK: Bytes

  private var damage: Problem { Problem.damaged.at(line: line) }

  private func expect(_ mark: Unicode.Scalar) throws {
    guard try take(mark) else { throw damage }
  }

  private func take(_ mark: Unicode.Scalar) throws -> Bool {
    guard try nextMark() == UInt8(ascii: mark) else { return false }
    position += 1
    return true
  }

  /// Passes white space, and shows what follows.
  func nextMark() throws -> UInt8? {
    while try peek()?.isBlank == true {
      let byte = try next()
      if try byte == .lineFeed || (byte == .carriageReturn && peek() != .lineFeed) { line += 1 }
    }
    return try peek()
  }

  private func next() throws -> UInt8 {
    guard let byte = try peek() else { throw damage }
    position += 1
    return byte
  }

  private func peek() throws -> UInt8? {
    if position == chunk.count { (chunk, position) = (try stream.next() ?? [], 0) }
    return position < chunk.count ? chunk[position] : nil
  }
}
