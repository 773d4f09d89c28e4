/// One step from a format version to the next. It runs within the upgrade's transaction.
typealias Migration = @Sendable (Database) throws -> Void

extension Schema {
  /// The diary's format today. To change it, append a migration. A released one is never edited,
  /// not even in its spacing, because a diary's tables are compared with what these steps make.
  static let current = Schema(migrations: [createVersion1, addRecords])
}

@Sendable private func createVersion1(_ database: Database) throws {
  try database.execute(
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
    """)
}

/// Version 2 adds the records. Their table starts on a different page in each upgraded diary, so
/// `clock` counts its rows, for a recovery that has lost the file's first page.
@Sendable private func addRecords(_ database: Database) throws {
  try database.execute(
    """
    CREATE TABLE record_revision (
      sequence       INTEGER PRIMARY KEY,
      record         INTEGER NOT NULL,
      created_clock  INTEGER NOT NULL,
      created_device INTEGER NOT NULL,
      kind           TEXT NOT NULL,
      fields         TEXT NOT NULL,
      clock          INTEGER NOT NULL,
      device         INTEGER NOT NULL,
      parent_clock   INTEGER,
      parent_device  INTEGER,
      deleted        INTEGER NOT NULL,
      checksum       INTEGER NOT NULL,
      shown          INTEGER NOT NULL
    );
    CREATE INDEX record_lineage ON record_revision (record);
    ALTER TABLE change ADD COLUMN records_after INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE change ADD COLUMN records_until INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE clock ADD COLUMN record_count INTEGER NOT NULL DEFAULT 0;
    """)
}
