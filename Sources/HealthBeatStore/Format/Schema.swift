/// The diary's tables in each format version, which docs/reference/diary-format.md describes.
struct Schema: Sendable {
  /// "HBea", in the file's header.
  static let applicationID: Int64 = 0x4842_6561
  /// The first format version that has a table of records.
  static let firstVersionWithRecords = 2
  /// A version above this is taken for damage, and not for the work of a later release.
  private static let highestPlausibleVersion = 255

  /// The step at index n takes a diary from version n to version n + 1.
  var migrations: [Migration]

  var latestVersion: Int { migrations.count }

  /// Returns the diary's format version, or 0 for a blank file. Throws for another program's
  /// database, and for a diary that is newer than this schema.
  func version(of database: Database) throws -> Int {
    let owner = try database.integer("PRAGMA application_id")
    let version = Int(try database.integer("PRAGMA user_version"))
    if owner == 0, version == 0, try definitions(in: database).isEmpty { return 0 }
    guard owner == Self.applicationID, (1...Self.highestPlausibleVersion).contains(version) else {
      throw database.damage
    }
    guard version <= latestVersion else { throw StoreError.newerVersion(path: database.path) }
    return version
  }

  /// Brings a diary up to date. All steps commit together with the version, so after a failure the
  /// older release can still open the file. `beforeUpgrade` is not called for a blank file.
  func migrate(_ database: Database, beforeUpgrade: () throws -> Void = {}) throws {
    try database.write {
      let version = try version(of: database)
      guard version < latestVersion else { return }
      if version > 0 {
        try verifyStructure(of: database)
        try beforeUpgrade()
      }
      for migration in migrations[version...] { try migration(database) }
      try database.execute("PRAGMA application_id = \(Self.applicationID)")
      try database.execute("PRAGMA user_version = \(latestVersion)")
    }
  }

  /// Returns an empty diary in memory. The path only names it in errors.
  func makeEmptyDiary(path: String) throws -> Database {
    let database = try Database(path: path, mode: .memory)
    try migrate(database)
    return database
  }

  /// Throws `StoreError.damaged` unless the header, the tables' definitions, every page and the
  /// index are sound. The values in the rows are not looked at.
  func verifyStructure(of database: Database) throws {
    try verifyDefinitions(in: database)
    let writeVersion = database.fileByte(at: DatabaseHeader.writeVersion) ?? 0
    let findings = try database.rows("PRAGMA integrity_check(1)") { $0.text(at: 0) }
    guard writeVersion <= DatabaseHeader.latestWriteVersion, findings == ["ok"] else {
      throw database.damage
    }
  }

  /// Runs `body`, which uses the diary at `path`. If SQLite refuses a statement because a table or
  /// a column has gone, this throws `StoreError.damaged`. Any other refusal is a bug in the
  /// program, and stays `StoreError.statementFailed`.
  func distinguishingDamage<Value>(
    at path: String, lockTimeout: Double, _ body: () throws -> Value
  ) throws -> Value {
    do {
      return try body()
    } catch StoreError.statementFailed(let sql, let reason) {
      try verifyDefinitions(in: Database(path: path, mode: .readOnly, lockTimeout: lockTimeout))
      throw StoreError.statementFailed(sql: sql, reason: reason)
    }
  }

  /// Throws `StoreError.damaged` unless the diary has every table and index that its version has.
  private func verifyDefinitions(in database: Database) throws {
    let found: Set<String>
    do {
      found = try definitions(in: database)
    } catch StoreError.statementFailed {
      throw database.damage
    }
    let ownVersion = Schema(migrations: Array(migrations.prefix(try version(of: database))))
    let expected = try definitions(in: ownVersion.makeEmptyDiary(path: database.path))
    guard found.isSuperset(of: expected) else { throw database.damage }
  }

  /// Returns the SQL that made each table and index.
  private func definitions(in database: Database) throws -> Set<String> {
    Set(try database.rows("SELECT sql FROM sqlite_master") { $0.text(at: 0) ?? "" })
  }
}
