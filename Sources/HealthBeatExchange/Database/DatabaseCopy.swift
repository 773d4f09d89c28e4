import Glibc
import Platform

/// A private copy of an SQLite file and its write-ahead log, which is removed when this is freed.
///
/// SQLite reads only from the disk, and writes an index beside a log even when it only reads. So a
/// database is never opened where the person keeps it.
final class DatabaseCopy {
  /// The log has the latest changes. Its name is that of the database with this added.
  static let logSuffix = "-wal"

  private let folder: String
  private let limits: LimitCounter

  init(of stream: ByteStream, limits: LimitCounter) throws {
    self.limits = limits
    folder = try Files.makeTemporaryFolder()
    try copy(stream, to: path)
  }

  deinit { Files.removeFolder(folder) }

  var path: String { folder + "/database" }

  func addLog(_ stream: ByteStream) throws { try copy(stream, to: path + Self.logSuffix) }

  private func copy(_ stream: ByteStream, to target: String) throws {
    try limits.countDatabase(bytes: stream.statedSize)
    guard let file = fopen(target, "we") else { throw FileError(.write, target) }
    defer { fclose(file) }
    while let chunk = try stream.nextChunk() {
      guard fwrite(chunk, 1, chunk.count, file) == chunk.count else {
        throw FileError(.write, target)
      }
    }
    guard fflush(file) == 0 else { throw FileError(.write, target) }
  }
}
