import HealthBeatModel
import Platform

/// One of the two files in which a device keeps every revision that it knows, as
/// docs/reference/backups-and-sync.md describes them.
struct SyncFile: Equatable {
  /// What a file holds. The raw value is the suffix of its name.
  enum Kind: String, CaseIterable {
    /// Entries and settings. Release 1.0 reads and writes these files too.
    case weighIns = "hbsync"
    /// Release 1.0 ignores these files.
    case records = "hbrecords"

    /// Returns nil for a path that is not named like a sync file.
    init?(ofFile path: String) { self.init(rawValue: Files.suffix(of: path)) }

    var suffix: String { rawValue }

    /// The first line is this, followed by the version.
    fileprivate var signature: String {
      self == .weighIns ? "health-beat sync " : "health-beat records "
    }
  }

  /// Why a file cannot be merged.
  enum Defect: Error {
    /// It is half-written, damaged, or not a sync file at all.
    case damaged
    case newerVersion
  }

  private static let namePrefix = "health-beat-"
  private static let version = 1
  /// Room for some seven million revisions. A larger file is not read into memory.
  private static let sizeLimit = 1 << 30

  var kind = Kind.weighIns
  var deviceName: String
  /// Only those of the file's kind are written.
  var revisions: RevisionBatch

  static func name(forDevice id: Int64, kind: Kind = .weighIns) -> String {
    "\(namePrefix)\(String(id, radix: 16)).\(kind.suffix)"
  }

  static func hasSuffix(_ path: String) -> Bool { Kind(ofFile: path) != nil }

  /// Returns the id of the device that gave the file its name. Returns nil for a copy under another
  /// name, such as the conflict copies that Syncthing and Nextcloud make.
  static func deviceID(ofFile path: String) -> Int64? {
    guard let kind = Kind(ofFile: path) else { return nil }
    let fileName = Files.name(of: path)
    let digits = fileName.dropFirst(namePrefix.count).dropLast(kind.suffix.count + 1)
    guard digits.count == 16, let id = Int64(digits, radix: 16) else { return nil }
    return name(forDevice: id, kind: kind) == fileName ? id : nil
  }

  static func isNamedByDevice(_ path: String) -> Bool { deviceID(ofFile: path) != nil }

  /// Returns the path of the file of this kind that has the same name otherwise.
  static func companion(of path: String, kind: Kind) -> String {
    path.dropLast(Files.suffix(of: path).count) + kind.suffix
  }

  var bytes: [UInt8] {
    var writer = SyncLineWriter(firstLine: "\(kind.signature)\(Self.version)")
    writer.writeLine("device", text: deviceName)
    switch kind {
    case .weighIns:
      for revision in revisions.entries { writer.writeLine(for: revision) }
      for revision in revisions.settings { writer.writeLine(for: revision) }
    case .records:
      for revision in revisions.records { writer.writeLine(for: revision) }
    }
    writer.writeLine("end", text: sha256(writer.bytes))
    return writer.bytes
  }
}

extension SyncFile {
  /// Throws a `Defect` or a `FileError`.
  init(reading path: String) throws {
    let kind = Kind(ofFile: path) ?? .weighIns
    try Self.checkVersion(try Files.firstBytes(of: path, count: 64), kind: kind)
    guard try FileState(path).size <= Self.sizeLimit else { throw Defect.damaged }
    try self.init(bytes: try Files.read(path), kind: kind)
  }

  /// Takes the whole file or none of it.
  init(bytes: [UInt8], kind: Kind = .weighIns) throws(Defect) {
    try Self.checkVersion(bytes, kind: kind)
    let lines = bytes.split(separator: SyncLineWriter.lineFeed).dropFirst()
    guard bytes.last == SyncLineWriter.lineFeed, lines.count >= 2,
      let deviceLine = lines.first, let endLine = lines.last,
      try SyncLineReader.text(of: endLine, kind: "end") == sha256(bytes[..<endLine.startIndex])
    else { throw .damaged }
    self.kind = kind
    deviceName = try SyncLineReader.text(of: deviceLine, kind: "device")
    revisions = RevisionBatch()
    for line in lines.dropFirst().dropLast() {
      var reader = SyncLineReader(line)
      switch (kind, reader.kind) {
      case (.weighIns, "entry"): revisions.entries.append(try reader.entryRevision())
      case (.weighIns, "setting"): revisions.settings.append(try reader.settingRevision())
      case (.records, "record"): revisions.records.append(try reader.recordRevision())
      default: throw .damaged
      }
    }
  }

  private static func checkVersion(_ bytes: [UInt8], kind: Kind) throws(Defect) {
    let signature = kind.signature.utf8
    let digits = bytes.dropFirst(signature.count).prefix { $0 != SyncLineWriter.lineFeed }
    guard bytes.starts(with: signature), let fileVersion = digitsValue(digits), fileVersion > 0
    else { throw .damaged }
    guard fileVersion <= version else { throw .newerVersion }
  }
}

/// A sync file that has been read.
struct ReadSyncFile {
  let file: SyncFolder.File
  var contents: SyncFile

  var path: String { file.path }
  var deviceID: Int64? { SyncFile.deviceID(ofFile: path) }
}

extension [ReadSyncFile] {
  /// The revisions in these files, with each device's two files taken together.
  var revisionsByDevice: [RevisionBatch] {
    groupedInOrder { SyncFile.companion(of: $0.path, kind: .weighIns) }.map { _, files in
      files.reduce(into: RevisionBatch()) { $0 += $1.contents.revisions }
    }
  }
}
