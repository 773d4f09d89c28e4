/// The diary's tables, which docs/diary-format.md describes.
enum Schema {
  /// "HBea", in the file's header.
  static let applicationID: Int64 = 0x4842_6561

  /// The step at index n takes a diary from version n to n + 1. A released step is never edited.
  static let migrations = [
    """
    CREATE TABLE entry_revision (
      sequence       INTEGER PRIMARY KEY,
      entry          INTEGER NOT NULL,
      created_clock  INTEGER NOT NULL,
      created_device INTEGER NOT NULL,
      day            INTEGER NOT NULL,
      second         INTEGER,
      utc_offset     INTEGER,
      weight         INTEGER NOT NULL,
      in_pounds      INTEGER NOT NULL,
      body_fat       INTEGER,
      note           TEXT,
      clock          INTEGER NOT NULL,
      device         INTEGER NOT NULL,
      parent_clock   INTEGER,
      parent_device  INTEGER,
      deleted        INTEGER NOT NULL,
      checksum       INTEGER NOT NULL,
      shown          INTEGER NOT NULL
    );
    CREATE INDEX lineage ON entry_revision (entry);
    CREATE TABLE setting_revision (
      sequence      INTEGER PRIMARY KEY,
      key           TEXT NOT NULL,
      value         TEXT,
      clock         INTEGER NOT NULL,
      device        INTEGER NOT NULL,
      parent_clock  INTEGER,
      parent_device INTEGER,
      checksum      INTEGER NOT NULL
    );
    CREATE TABLE change (
      id             INTEGER PRIMARY KEY AUTOINCREMENT,
      kind           TEXT NOT NULL,
      entries_after  INTEGER NOT NULL,
      entries_until  INTEGER NOT NULL,
      settings_after INTEGER NOT NULL,
      settings_until INTEGER NOT NULL,
      undone         INTEGER
    );
    CREATE TABLE clock (latest INTEGER NOT NULL);
    INSERT INTO clock VALUES (0);
    """
  ]
}

extension Database {
  /// The diary's format version, or 0 for a blank file. Refuses another program's database, and a
  /// diary that is newer than `migrations`.
  func formatVersion(knowing migrations: [String]) throws -> Int {
    let (owner, version) = (
      try integer("PRAGMA application_id"), try integer("PRAGMA user_version")
    )
    if owner == 0, version == 0, try integer("SELECT count(*) FROM sqlite_master") == 0 { return 0 }
    guard owner == Schema.applicationID, version > 0 else { throw StoreError.damaged(path: path) }
    guard version <= migrations.count else { throw StoreError.newerVersion(path: path) }
    return Int(version)
  }

  /// Brings the diary up to date. All steps commit together with the version, so a failure leaves
  /// the file to the release that wrote it. `prepare` runs first, unless the file is blank.
  func migrate(through migrations: [String], prepare: () throws -> Void = {}) throws {
    try write {
      let version = try formatVersion(knowing: migrations)
      guard version < migrations.count else { return }
      if version > 0 { try prepare() }
      for step in migrations[version...] { try execute(step) }
      try execute("PRAGMA application_id = \(Schema.applicationID)")
      try execute("PRAGMA user_version = \(migrations.count)")
    }
  }

  /// Reads every page, and throws where the file's structure is broken.
  /// A thorough check also compares the index with its table.
  func verify(thoroughly: Bool = false) throws {
    let check = thoroughly ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)"
    guard try rows(check, read: { $0.text(0) }) == ["ok"] else {
      throw StoreError.damaged(path: path)
    }
  }
}
