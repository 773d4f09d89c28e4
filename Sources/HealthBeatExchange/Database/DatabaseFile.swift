import Platform

/// Reads an app's SQLite file, alone or in a zip, together with any write-ahead log beside it.
enum DatabaseFile {
  /// Whether a file is an SQLite file, and not one of our own backups.
  static func recognises(_ firstBytes: ArraySlice<UInt8>) -> Bool {
    firstBytes.starts(with: "SQLite format 3\0".utf8)
      && UnreadableFile(firstBytes: firstBytes, kind: .binary) == nil
  }

  static func read(_ stream: ByteStream, path: String, context: ImportContext) throws
    -> ParsedTable
  {
    let copy = try DatabaseCopy(of: stream, limits: context.limits)
    let logPath = path + DatabaseCopy.logSuffix
    if Files.exists(logPath) {
      try copy.addLog(InputFile(path: logPath, context: context).stream())
    }
    return try read(copy, file: path, context: context)
  }

  /// Reads one member. No other member of the archive may be open.
  static func read(
    member: String, of archive: ZipArchive, file: String, context: ImportContext
  ) throws -> ParsedTable {
    var copy: DatabaseCopy?
    try archive.readMember(named: member) {
      copy = try DatabaseCopy(of: $0, limits: context.limits)
    }
    guard let copy else { throw ImportProblem.damaged }
    try archive.readMember(named: member + DatabaseCopy.logSuffix, copy.addLog)
    return try read(copy, file: file, context: context)
  }

  private static func read(_ copy: DatabaseCopy, file: String, context: ImportContext) throws
    -> ParsedTable
  {
    let database = try ForeignDatabase(copy, context: context)
    let table =
      try HealthConnect.recognises(database)
      ? HealthConnect.read(database) : OpenScaleBackup.read(database)
    guard let table else { throw ImportProblem.unreadableFile(.otherDatabase) }
    return try table.read(file: file, context: context)
  }
}
