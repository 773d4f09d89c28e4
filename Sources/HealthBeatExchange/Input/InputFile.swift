import Glibc
import Platform

/// A file that is open for reading, as a stream of bytes or as a zip archive.
final class InputFile {
  let descriptor: Int32
  private let path: String
  /// The size in bytes, or 0 if it is not known.
  let size: Int
  private let context: ImportContext

  init(path: String, context: ImportContext) throws {
    self.path = path
    self.context = context
    descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw FileError(.read, path) }
    var status = stat()
    size = fstat(descriptor, &status) == 0 ? Int(status.st_size) : 0
    try context.limits.requireRoom(forBytes: size)
  }

  deinit { if descriptor >= 0 { close(descriptor) } }

  func stream() -> ByteStream {
    var position = 0
    return ByteStream(statedSize: size) { [self] in
      let chunk = try readChunk()
      position += chunk.count
      try recordRead(unpackedBytes: chunk.count, position: position)
      return chunk
    }
  }

  func rewind() throws(FileError) {
    guard lseek(descriptor, 0, SEEK_SET) == 0 else { throw FileError(.read, path) }
  }

  /// Counts some bytes against the import's limit, and reports that reading has reached `position`
  /// in this file. Throws if the limit is passed or the import is cancelled.
  func recordRead(unpackedBytes: Int, position: Int) throws {
    try context.limits.countBytes(unpackedBytes)
    try context.progress.reportRead(fractionOfFile: size > 0 ? Double(position) / Double(size) : 0)
  }

  /// Returns no bytes at the end of the file.
  private func readChunk() throws -> [UInt8] {
    try [UInt8](unsafeUninitializedCapacity: ByteStream.chunkSize) { buffer, count in
      var result = 0
      repeat {
        result = read(descriptor, buffer.baseAddress, ByteStream.chunkSize)
      } while result < 0 && errno == EINTR
      guard result >= 0 else { throw FileError(.read, path) }
      count = result
    }
  }
}
