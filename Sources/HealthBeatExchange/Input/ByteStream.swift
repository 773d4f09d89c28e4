/// The bytes of a file or of an archive's member, a chunk at a time, with a look ahead.
final class ByteStream {
  static let chunkSize = 1 << 16

  /// Gives the next chunk, or an empty one at the end.
  private let source: () throws -> [UInt8]
  private var held: [UInt8] = []
  private var hasEnded = false

  init(source: @escaping () throws -> [UInt8]) { self.source = source }

  convenience init(_ bytes: [UInt8]) {
    var rest = bytes[...]
    self.init {
      defer { rest = rest.dropFirst(Self.chunkSize) }
      return Array(rest.prefix(Self.chunkSize))
    }
  }

  /// The coming bytes, which stay to be read. There are fewer than `count` only at the end.
  func peek(_ count: Int = chunkSize) throws -> ArraySlice<UInt8> {
    while held.count < count, let chunk = try pull() { held += chunk }
    return held.prefix(count)
  }

  /// Drops bytes that `peek` has shown.
  func skip(_ count: Int) { held.removeFirst(count) }

  func next() throws -> [UInt8]? {
    guard !held.isEmpty else { return try pull() }
    defer { held = [] }
    return held
  }

  private func pull() throws -> [UInt8]? {
    guard !hasEnded else { return nil }
    let chunk = try source()
    hasEnded = chunk.isEmpty
    return hasEnded ? nil : chunk
  }
}

/// The ASCII characters that give files their structure.
extension UInt8 {
  static let tab: UInt8 = 9
  static let lineFeed: UInt8 = 10
  static let carriageReturn: UInt8 = 13
  static let space: UInt8 = 32
  static let quote = UInt8(ascii: "\"")
  static let comma = UInt8(ascii: ",")
  static let point = UInt8(ascii: ".")
  static let colon = UInt8(ascii: ":")
  static let plus = UInt8(ascii: "+")
  static let minus = UInt8(ascii: "-")

  var isDigit: Bool { self &- 48 < 10 }
  var isLetter: Bool { (self | 32) &- 97 < 26 }
  var isLineEnd: Bool { self == .lineFeed || self == .carriageReturn }
  var isBlank: Bool { self == .space || self == .tab || isLineEnd }
}

extension ArraySlice<UInt8> {
  /// Where some text first occurs.
  func firstIndex(ofText text: String) -> Int? {
    let wanted = Array(text.utf8)
    let first = wanted.first
    return indices.first { self[$0] == first && self[$0...].starts(with: wanted) }
  }

  func contains(text: String) -> Bool { firstIndex(ofText: text) != nil }
}
