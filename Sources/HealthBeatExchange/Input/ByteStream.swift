/// The bytes of a file or of an archive's member. They are read a chunk at a time, and the first
/// chunk can be looked at before it is read.
final class ByteStream {
  static let chunkSize = 1 << 16

  /// The size that the file system or the archive states. It is 0 for a pipe.
  let statedSize: Int
  /// Returns the next chunk, or an empty one at the end.
  private let source: () throws -> [UInt8]
  /// The bytes that `peek` took from the source and that have not been read yet.
  private var peeked: [UInt8] = []
  private var hasEnded = false

  init(statedSize: Int, source: @escaping () throws -> [UInt8]) {
    self.statedSize = statedSize
    self.source = source
  }

  convenience init(_ bytes: [UInt8]) {
    var rest = bytes[...]
    self.init(statedSize: bytes.count) {
      let chunk = rest.prefix(Self.chunkSize)
      rest = rest.dropFirst(chunk.count)
      return Array(chunk)
    }
  }

  /// Returns the next `chunkSize` bytes without consuming them. There are fewer only at the end.
  func peek() throws -> ArraySlice<UInt8> {
    while peeked.count < Self.chunkSize, let chunk = try chunkFromSource() { peeked += chunk }
    return peeked.prefix(Self.chunkSize)
  }

  /// Consumes bytes that `peek` has returned.
  func skip(_ count: Int) { peeked.removeFirst(count) }

  /// Consumes and returns some more bytes. Returns nil at the end.
  func nextChunk() throws -> [UInt8]? {
    guard !peeked.isEmpty else { return try chunkFromSource() }
    defer { peeked = [] }
    return peeked
  }

  /// Consumes and returns all the bytes. Returns nil if there are more than `limit`, and reads none
  /// if the stated size already shows that.
  func readAll(limit: Int) throws -> [UInt8]? {
    guard statedSize <= limit else { return nil }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(statedSize)
    while let chunk = try nextChunk() {
      guard bytes.count + chunk.count <= limit else { return nil }
      bytes += chunk
    }
    return bytes
  }

  private func chunkFromSource() throws -> [UInt8]? {
    guard !hasEnded else { return nil }
    let chunk = try source()
    hasEnded = chunk.isEmpty
    return hasEnded ? nil : chunk
  }
}
