import CArchive
import Platform

/// A zip file, read with libarchive. Its members are streamed, and never written to disk.
struct ZipArchive {
  private let file: InputFile
  /// The paths of the regular files in the archive, in its own order.
  private(set) var memberNames: [String] = []
  /// The size of all members in bytes. No member is unpacked past the size that it states.
  private(set) var unpackedSize = 0

  /// Lists the members. Throws if the archive is damaged, has a password or unpacks to too much.
  init(_ file: InputFile, limits: LimitCounter) throws {
    self.file = file
    let scanner = try ZipScanner(file)
    var hasPassword = false
    while let member = try scanner.nextMember() {
      memberNames.append(member.name)
      hasPassword = hasPassword || member.isEncrypted
      // The cap keeps a false size from overflowing the sum.
      unpackedSize += min(member.size, ImportLimits.unpackedBytes + 1)
      try limits.requireRoom(forBytes: unpackedSize)
    }
    if hasPassword { throw ImportProblem.passwordProtected }
    let allowedSize = max(ImportLimits.smallArchiveBytes, file.size * ImportLimits.unpackingRatio)
    guard unpackedSize <= allowedSize else { throw ImportProblem.packedTooTightly }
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
  /// How many entries have been passed, folders included.
  private var entryCount = 0
  /// How many more bytes the current member has, by the size that it states.
  private var bytesLeftInMember = 0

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
      entryCount += 1
      guard entryCount <= ImportLimits.members else { throw ImportProblem.tooManyMembers }
      // Nothing was unpacked, but this notices if the import has been cancelled.
      try file.recordRead(unpackedBytes: 0, position: 0)
      guard hb_archive_entry_is_file(entry) != 0 else { continue }
      let name = archive_entry_pathname_utf8(entry) ?? archive_entry_pathname(entry)
      bytesLeftInMember = max(0, Int(archive_entry_size(entry)))
      return ZipMember(
        name: String(borrowing: name) ?? "…",
        size: bytesLeftInMember,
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
    bytesLeftInMember -= chunk.count
    guard bytesLeftInMember >= 0 else { throw ImportProblem.damaged }
    let position = Int(archive_filter_bytes(archive, Self.rawFileFilter))
    try file.recordRead(unpackedBytes: chunk.count, position: position)
    return chunk
  }
}
