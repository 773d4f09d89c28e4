import CArchive
import Platform

/// A zip file, read with libarchive. Members are streamed and never written to disk.
struct ZipArchive {
  struct Member {
    let name: String
    let size: Int
    let isEncrypted: Bool
  }

  private let file: InputFile
  /// The regular files, in the archive's order.
  private(set) var members: [Member] = []

  init(_ file: InputFile, meter: Meter) throws {
    self.file = file
    let cursor = try Cursor(file)
    var total = 0
    while let member = try cursor.nextMember() {
      members.append(member)
      total += min(member.size, Limits.unpackedBytes + 1)
      try meter.expect(total)
    }
    if members.contains(where: \.isEncrypted) { throw Problem.password }
  }

  func has(_ name: String) -> Bool { members.contains { $0.name == name } }

  /// Goes through the archive once. A stream is good only until `body` returns.
  func forEachMember(_ body: (_ name: String, ByteStream) throws -> Void) throws {
    let cursor = try Cursor(file)
    while let member = try cursor.nextMember() {
      try body(member.name, ByteStream(source: cursor.nextChunk))
    }
  }

  /// Reads the member with this name, if there is one.
  func withMember(_ wanted: String, _ body: (ByteStream) throws -> Void) throws {
    try forEachMember { name, bytes in
      if name == wanted { try body(bytes) }
    }
  }
}

/// One pass through an archive.
private final class Cursor {
  private let file: InputFile
  private let archive = archive_read_new()

  init(_ file: InputFile) throws {
    self.file = file
    try file.rewind()
    // Only the directory at the end tells a whole archive from a download that broke off.
    archive_read_support_format_zip_seekable(archive)
    guard archive_read_open_fd(archive, file.descriptor, ByteStream.chunkSize) == ARCHIVE_OK else {
      throw Problem.damaged
    }
  }

  deinit { archive_read_free(archive) }

  func nextMember() throws -> ZipArchive.Member? {
    while true {
      var entry: OpaquePointer?
      let status = archive_read_next_header(archive, &entry)
      if status == ARCHIVE_EOF { return nil }
      // A name that the locale cannot spell is only a warning.
      guard status == ARCHIVE_OK || status == ARCHIVE_WARN else { throw Problem.damaged }
      try file.note(unpacked: 0, position: 0)
      guard hb_archive_entry_is_file(entry) != 0 else { continue }
      let name = archive_entry_pathname_utf8(entry) ?? archive_entry_pathname(entry)
      return ZipArchive.Member(
        name: String(borrowing: name) ?? "…", size: max(0, Int(archive_entry_size(entry))),
        isEncrypted: archive_entry_is_encrypted(entry) != 0)
    }
  }

  func nextChunk() throws -> [UInt8] {
    let chunk = try [UInt8](unsafeUninitializedCapacity: ByteStream.chunkSize) { buffer, count in
      let result = archive_read_data(archive, buffer.baseAddress, ByteStream.chunkSize)
      guard result >= 0 else { throw Problem.damaged }
      count = result
    }
    try file.note(unpacked: chunk.count, position: Int(archive_filter_bytes(archive, -1)))
    return chunk
  }
}
