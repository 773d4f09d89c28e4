import Glibc
import HealthBeatModel
import HealthBeatScales
import Platform

/// The scales and their waiting readings on the disk. Each has a small file of its own, so damage
/// to one costs no other. docs/reference/diary-format.md describes them.
struct ScaleFiles {
  private static let suffix = "ini"

  let folder: String

  var waitingFolder: String { folder + "/waiting" }
  private var discardedFolder: String { folder + "/discarded" }

  // MARK: Scales

  /// Returns every scale that was ever added.
  func scales() throws -> [StoredScale] {
    try stems(in: folder).compactMap(BluetoothAddress.init).compactMap(scale(at:))
  }

  func scale(at address: BluetoothAddress) -> StoredScale? {
    StoredScale(address: address, keys: keys(of: address))
  }

  func save(_ stored: StoredScale) throws {
    let keys = keys(of: stored.scale.address)
    stored.write(to: keys)
    try keys.save()
  }

  private func keys(of address: BluetoothAddress) -> KeyFile {
    let stem = address.description.split(separator: ":").joined(separator: "-")
    return KeyFile(path: "\(folder)/\(stem).\(Self.suffix)", group: "scale")
  }

  // MARK: Readings

  /// Returns the waiting readings, oldest first.
  func waiting() throws -> [WaitingReading] {
    try stems(in: waitingFolder).compactMap(ReadingID.init).compactMap(waiting).sorted {
      ($0.reading.moment.sortKey, $0.id.description) < (
        $1.reading.moment.sortKey, $1.id.description
      )
    }
  }

  func waiting(_ id: ReadingID) -> WaitingReading? { WaitingReading(id: id, keys: keys(of: id)) }

  func isWaitingOrDiscarded(_ id: ReadingID) -> Bool {
    waiting(id) != nil || Files.exists("\(discardedFolder)/\(id)")
  }

  func save(_ waiting: WaitingReading) throws {
    try Files.makeFolder(waitingFolder)
    let keys = keys(of: waiting.id)
    waiting.write(to: keys)
    try keys.save()
  }

  func removeWaiting(_ id: ReadingID) throws {
    let path = path(of: id)
    guard unlink(path) == 0 || errno == ENOENT else { throw FileError(.write, path) }
  }

  /// Leaves an empty file as a mark, so that the scale cannot bring the reading back.
  func discard(_ id: ReadingID) throws {
    try Files.makeFolder(discardedFolder)
    try Files.write([], to: "\(discardedFolder)/\(id)")
    try removeWaiting(id)
  }

  private func path(of id: ReadingID) -> String { "\(waitingFolder)/\(id).\(Self.suffix)" }

  private func keys(of id: ReadingID) -> KeyFile { KeyFile(path: path(of: id), group: "reading") }

  private func stems(in folder: String) throws -> [String] {
    guard Files.exists(folder) else { return [] }
    let names = try Files.names(in: folder).filter { Files.suffix(of: $0) == Self.suffix }
    return names.map { String($0.dropLast(Self.suffix.count + 1)) }
  }
}
