import CArchive
import Platform

/// A zip file, read with libarchive. Its members are streamed, and never written to disk.
struct ZipArchive {
  private let file: InputFile
  /// The paths of the regular files in the archive, in its own order.
  private(set) var memberNames: [String] = []

  /// Lists the members. Throws if the archive is damaged, has a password or unpacks to too much.
  init(_ file: InputFile, limits: LimitCounter) throws {
    self.file = file
    let scanner = try ZipScanner(file)
    var totalSize = 0
    var hasPassword = false
    while let member = try scanner.nextMember() {
      memberNames.append(member.name)
      hasPassword = hasPassword || member.isEncrypted
      // The cap keeps a false size from overflowing the sum.
      totalSize += min(member.size, ImportLimits.unpackedBytes + 1)
      try limits.requireRoom(forBytes: totalSize)
    }
    if hasPassword { throw ImportProblem.passwordProtected }
  }

  func hasMember(named name: String) -> Bool { memberNames.contains(name) }

  /// Calls `body` for each member. Its stream can be read only until `body` returns.
  func forEachMember(_ body: (_ name: String, ByteStream) throws -> Void) throws {
    let scanner = try ZipScanner(file)
    while let member = try scanner.nextMember() {
      try body(member.name, ByteStream(statedSize: member.size, source: scanner.nextChunk))
    }
  }

  /// Calls `body` with the bytes of one member. Does nothing if there is no such member.
  func readMember(named wanted: String, _ body: (ByteStream) throws -> Void) throws {
    try forEachMember { name, stream in
      if name == wanted { try body(stream) }
    }
  }
}

private struct ZipMember {
  let name: String
  /// The unpacked size in bytes, as the archive states it.
  let size: Int
  let isEncrypted: Bool
}

/// Goes through an archive once, from its first member to its last.
private final class ZipScanner {
  /// libarchive's number for the layer that reads the file itself, before any unpacking.
  private static let rawFileFilter: Int32 = -1

  private let file: InputFile
  private let archive = archive_read_new()

  init(_ file: InputFile) throws {
    self.file = file
    try file.rewind()
    // The seekable reader needs the directory at the end, so it refuses a download that broke off.
    archive_read_support_format_zip_seekable(archive)
    guard archive_read_open_fd(archive, file.descriptor, ByteStream.chunkSize) == ARCHIVE_OK else {
      throw ImportProblem.damaged
    }
  }

  deinit { archive_read_free(archive) }

  /// Moves to the next regular file. Returns nil after the last one.
  func nextMember() throws -> ZipMember? {
    while true {
      var entry: OpaquePointer?
      let status = archive_read_next_header(archive, &entry)
      if status == ARCHIVE_EOF { return nil }
      // libarchive warns of a name that the locale cannot spell, but the member can still be read.
      guard status == ARCHIVE_OK || status == ARCHIVE_WARN else { throw ImportProblem.damaged }
      // Nothing was unpacked, but this notices if the import has been cancelled.
      try file.recordRead(unpackedBytes: 0, position: 0)
      guard hb_archive_entry_is_file(entry) != 0 else { continue }
      let name = archive_entry_pathname_utf8(entry) ?? archive_entry_pathname(entry)
      return ZipMember(
        name: String(borrowing: name) ?? "…",
        size: max(0, Int(archive_entry_size(entry))),
        isEncrypted: archive_entry_is_encrypted(entry) != 0)
    }
  }

  /// Unpacks some more of the current member. Returns no bytes at its end.
  func nextChunk() throws -> [UInt8] {
    let chunk = try [UInt8](unsafeUninitializedCapacity: ByteStream.chunkSize) { buffer, count in
      let result = archive_read_data(archive, buffer.baseAddress, ByteStream.chunkSize)
      guard result >= 0 else { throw ImportProblem.damaged }
      count = result
    }
    let position = Int(archive_filter_bytes(archive, Self.rawFileFilter))
    try file.recordRead(unpackedBytes: chunk.count, position: position)
    return chunk
  }
}
