import CSQLite

extension Database {
  /// A copy in memory of a file's last committed state, made by SQLite's backup API.
  static func copy(of path: String, patience: Double) throws -> Database {
    let source = try Database(path: path, mode: .readOnly, patience: patience)
    let copy = try Database(path: path, mode: .memory)
    try source.read {
      // The first read takes the lock, and fails with the true cause where the file is unusable.
      _ = try source.integer("PRAGMA schema_version")
      let backup = sqlite3_backup_init(copy.handle, "main", source.handle, "main")
      guard backup != nil else { return try copy.check(sqlite3_errcode(copy.handle)) }
      let status = sqlite3_backup_step(backup, -1)
      sqlite3_backup_finish(backup)
      try source.check(status)
    }
    return copy
  }

  /// The bytes that this database has as a file.
  func image() throws(StoreError) -> [UInt8] {
    // Serializing does not say why it failed, so damage is brought to light first.
    try execute("SELECT count(*) FROM sqlite_master")
    var size: Int64 = 0
    let bytes = sqlite3_serialize(handle, "main", &size, 0)
    defer { sqlite3_free(bytes) }
    if bytes == nil, size != 0 { try check(SQLITE_NOMEM) }
    return Array(UnsafeBufferPointer(start: bytes, count: Int(size)))
  }
}
