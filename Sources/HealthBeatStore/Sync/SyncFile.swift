import HealthBeatModel
import Platform

/// Every revision that one device knows, as docs/backups-and-sync.md describes it.
struct SyncFile: Equatable {
  /// Why a file was passed over.
  enum Flaw: Error {
    /// Half-written, damaged, or not a sync file at all.
    case unsound
    case newerVersion
  }

  private static let suffix = "hbsync"
  private static let signature = "health-beat sync "
  private static let version = 1
  /// Room for some seven million revisions. A larger file is not read into memory.
  private static let sizeLimit = 1 << 30

  var deviceName: String
  var revisions: RevisionBatch

  static func name(device: Int64) -> String { "health-beat-\(String(device, radix: 16)).\(suffix)" }

  static func hasSuffix(_ path: String) -> Bool { Files.suffix(of: path) == suffix }

  /// Whether a device gave this name, as opposed to a carrier making a conflict copy.
  static func isOriginal(_ path: String) -> Bool {
    let name = Files.name(of: path)
    return Int64(name.dropLast(suffix.count + 1).suffix(16), radix: 16).map(Self.name) == name
  }

  var bytes: [UInt8] {
    var bytes = Array("\(Self.signature)\(Self.version)\n".utf8)
    SyncLine.write("device", [SQLValue(deviceName)], to: &bytes)
    for revision in revisions.entries { SyncLine.write("entry", revision.columns, to: &bytes) }
    for revision in revisions.settings { SyncLine.write("setting", revision.columns, to: &bytes) }
    SyncLine.write("end", [SQLValue(sha256(bytes))], to: &bytes)
    return bytes
  }
}

extension SyncFile {
  init(reading path: String) throws {
    try Self.checkVersion(try Files.head(of: path, count: 64))
    guard try FileState(path).size <= Self.sizeLimit else { throw Flaw.unsound }
    try self.init(bytes: try Files.read(path))
  }

  /// Takes the whole file or none of it.
  init(bytes: [UInt8]) throws(Flaw) {
    try Self.checkVersion(bytes)
    let lines = bytes.split(separator: 10)
    guard lines.count >= 3, bytes.last == 10, let last = lines.last,
      SyncLine(last, kind: "end", shape: "T")?.text(0) == sha256(bytes[..<last.startIndex]),
      let name = SyncLine(lines[1], kind: "device", shape: "T")?.text(0)
    else { throw .unsound }
    self.init(deviceName: name, revisions: RevisionBatch())
    for line in lines.dropFirst(2).dropLast() {
      if let found = SyncLine(line, kind: "entry", shape: "IIIIiiIIitIIiiI")?.revision() {
        revisions.entries.append(found)
      } else if let found = SyncLine(line, kind: "setting", shape: "TtIIii")?.settingRevision() {
        revisions.settings.append(found)
      } else {
        throw .unsound
      }
    }
  }

  private static func checkVersion(_ bytes: [UInt8]) throws(Flaw) {
    guard bytes.starts(with: signature.utf8),
      let found = digitsValue(bytes.dropFirst(signature.utf8.count).prefix { $0 != 10 }), found > 0
    else { throw .unsound }
    guard found <= version else { throw .newerVersion }
  }
}
