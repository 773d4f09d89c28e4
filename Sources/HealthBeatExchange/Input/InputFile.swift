import Glibc
import Platform

/// A file that is open for reading, as a stream of bytes or as a zip archive.
final class InputFile {
  let descriptor: Int32
  private let path: String
  private let size: Int
  private let meter: Meter

  init(path: String, meter: Meter) throws {
    (self.path, self.meter) = (path, meter)
    descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw FileError(.read, path) }
    var status = stat()
    size = fstat(descriptor, &status) == 0 ? Int(status.st_size) : 0
    try meter.expect(size)
  }

  deinit { if descriptor >= 0 { close(descriptor) } }

  func bytes() -> ByteStream {
    var position = 0
    return ByteStream { [self] in
      let chunk = try [UInt8](unsafeUninitializedCapacity: ByteStream.chunkSize) { buffer, count in
        var result = 0
        repeat {
          result = read(descriptor, buffer.baseAddress, ByteStream.chunkSize)
        } while result < 0 && errno == EINTR
        guard result >= 0 else { throw FileError(.read, path) }
        count = result
      }
      position += chunk.count
      try note(unpacked: chunk.count, position: position)
      return chunk
    }
  }

  func rewind() throws(FileError) {
    guard lseek(descriptor, 0, SEEK_SET) == 0 else { throw FileError(.read, path) }
  }

  /// Counts bytes against the limit, and reports how far into the file they came from.
  func note(unpacked count: Int, position: Int) throws {
    try meter.count(bytes: count, fractionOfFile: size > 0 ? Double(position) / Double(size) : 0)
  }
}
