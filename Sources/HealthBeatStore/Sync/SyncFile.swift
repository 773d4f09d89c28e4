import HealthBeatModel
import Platform

/// Every revision that one device knows, as docs/backups-and-sync.md describes it.
struct SyncFile: Equatable {
  /// Why a file cannot be merged.
  enum Defect: Error {
    /// It is half-written, damaged, or not a sync file at all.
    case damaged
    case newerVersion
  }

  static let suffix = "hbsync"
  private static let namePrefix = "health-beat-"
  /// The first line is this, followed by the version.
  private static let signature = "health-beat sync "
  private static let version = 1
  /// Room for some seven million revisions. A larger file is not read into memory.
  private static let sizeLimit = 1 << 30

  var deviceName: String
  var revisions: RevisionBatch

  static func name(forDevice id: Int64) -> String {
    "\(namePrefix)\(String(id, radix: 16)).\(suffix)"
  }

  static func hasSuffix(_ path: String) -> Bool { Files.suffix(of: path) == suffix }

  /// Returns the id of the device that gave the file its name. Returns nil for a copy under another
  /// name, such as the conflict copies that Syncthing and Nextcloud make.
  static func deviceID(ofFile path: String) -> Int64? {
    let fileName = Files.name(of: path)
    let digits = fileName.dropFirst(namePrefix.count).dropLast(suffix.count + 1)
    guard digits.count == 16, let id = Int64(digits, radix: 16) else { return nil }
    return name(forDevice: id) == fileName ? id : nil
  }

  static func isNamedByDevice(_ path: String) -> Bool { deviceID(ofFile: path) != nil }

  var bytes: [UInt8] {
    var writer = SyncLineWriter(firstLine: "\(Self.signature)\(Self.version)")
    writer.writeLine("device", text: deviceName)
    for revision in revisions.entries { writer.writeLine(for: revision) }
    for revision in revisions.settings { writer.writeLine(for: revision) }
    writer.writeLine("end", text: sha256(writer.bytes))
    return writer.bytes
  }
}

extension SyncFile {
  /// Throws a `Defect` or a `FileError`.
  init(reading path: String) throws {
    try Self.checkVersion(try Files.firstBytes(of: path, count: 64))
    guard try FileState(path).size <= Self.sizeLimit else { throw Defect.damaged }
    try self.init(bytes: try Files.read(path))
  }

  /// Takes the whole file or none of it.
  init(bytes: [UInt8]) throws(Defect) {
    try Self.checkVersion(bytes)
    let lines = bytes.split(separator: SyncLineWriter.lineFeed).dropFirst()
    guard bytes.last == SyncLineWriter.lineFeed, lines.count >= 2,
      let deviceLine = lines.first, let endLine = lines.last,
      try SyncLineReader.text(of: endLine, kind: "end") == sha256(bytes[..<endLine.startIndex])
    else { throw .damaged }
    deviceName = try SyncLineReader.text(of: deviceLine, kind: "device")
    revisions = RevisionBatch()
    for line in lines.dropFirst().dropLast() {
      var reader = SyncLineReader(line)
      switch reader.kind {
      case "entry": revisions.entries.append(try reader.entryRevision())
      case "setting": revisions.settings.append(try reader.settingRevision())
      default: throw .damaged
      }
    }
  }

  private static func checkVersion(_ bytes: [UInt8]) throws(Defect) {
    let digits = bytes.dropFirst(signature.utf8.count).prefix { $0 != SyncLineWriter.lineFeed }
    guard bytes.starts(with: signature.utf8), let fileVersion = digitsValue(digits), fileVersion > 0
    else { throw .damaged }
    guard fileVersion <= version else { throw .newerVersion }
  }
}
