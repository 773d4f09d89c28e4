import CSQLite

extension Database {
  /// Returns a copy in memory of a file's last committed state, made by SQLite's backup API.
  static func copy(of path: String, lockTimeout: Double) throws -> Database {
    let source = try Database(path: path, mode: .readOnly, lockTimeout: lockTimeout)
    let copy = try Database(path: path, mode: .memory)
    try source.read {
      // The first read takes the lock, and fails with the true cause if the file is unusable.
      _ = try source.integer("PRAGMA schema_version")
      let backup = sqlite3_backup_init(copy.handle, "main", source.handle, "main")
      guard backup != nil else { return try copy.check(sqlite3_errcode(copy.handle)) }
      let allPages: Int32 = -1
      let status = sqlite3_backup_step(backup, allPages)
      sqlite3_backup_finish(backup)
      try source.check(status)
    }
    return copy
  }

  /// Opens a file's bytes as a database in memory. The path only names it in errors.
  static func holding(_ bytes: [UInt8], path: String) throws(StoreError) -> Database {
    let database = try Database(path: path, mode: .memory)
    let size = Int64(bytes.count)
    guard let memory = sqlite3_malloc64(UInt64(size)) else { throw database.damage }
    let buffer = memory.initializeMemory(as: UInt8.self, from: bytes, count: bytes.count)
    let flags = UInt32(SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_READONLY)
    try database.check(sqlite3_deserialize(database.handle, "main", buffer, size, size, flags))
    return database
  }

  /// Returns the bytes that this database has as a file.
  func fileBytes() throws(StoreError) -> [UInt8] {
    // `sqlite3_serialize` does not say why it failed. This query runs first, so that a damaged file
    // throws the right error.
    try execute("SELECT count(*) FROM sqlite_master")
    var size: Int64 = 0
    let bytes = sqlite3_serialize(handle, "main", &size, 0)
    defer { sqlite3_free(bytes) }
    if bytes == nil, size != 0 { try check(SQLITE_NOMEM) }
    return Array(UnsafeBufferPointer(start: bytes, count: Int(size)))
  }

  /// Returns one byte of the file, or nil for a database in memory. It uses SQLite's descriptor,
  /// because closing a second one would drop this process's locks on the file.
  func fileByte(at offset: Int) -> UInt8? {
    var file: UnsafeMutablePointer<sqlite3_file>?
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, &file)
    var byte: UInt8 = 0
    let status = file?.pointee.pMethods?.pointee.xRead(file, &byte, 1, Int64(offset))
    return status == SQLITE_OK ? byte : nil
  }
}
