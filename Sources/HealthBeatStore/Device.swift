import HealthBeatModel
import Platform

/// What belongs to this computer and not to the diary. It is kept in a file beside the diary.
struct Device {
  enum Key: String {
    case id
    /// A digest of the machine's id and the diary's folder at the time when `id` was made.
    case place
    case syncFolder = "sync-folder"
    /// When a sync round last went through, in seconds since 1970.
    case lastSync = "last-sync"
    /// The ids of the other devices whose sync files have been merged, with commas between them.
    case knownDevices = "known-devices"
    /// The text of the last `SettledRound`.
    case settledRound = "settled-round"
    // `ServiceMemory` describes these.
    case reminders
    case reminderStates = "reminder-states"
    case startAtLogin = "start-at-login"
    case backupFolder = "backup-folder"
    /// The day of the last copy to the backup folder.
    case lastFolderBackup = "last-folder-backup"
    /// The ids of the entries that had a sync conflict which the user has not looked at yet, with
    /// commas between them.
    case setAsideNotice = "set-aside-notice"
    /// The same for records.
    case recordSetAsideNotice = "record-set-aside-notice"
    /// How many entries sync has removed that the window has yet to tell the user about.
    case removalNoticeCount = "removal-notice-count"
    /// The same for records, apart from the measurements of those entries.
    case removalNoticeRecordCount = "removal-notice-record-count"
    /// The path of the snapshot that still has those entries.
    case removalNoticeSnapshot = "removal-notice-snapshot"
    // `Membership` describes these.
    case arrival, removed
    /// The id of the diary's `SyncPlace`, if that is not the person's own id.
    case syncPlace = "sync-place"
    case keptOutOfSync = "kept-out-of-sync"
    case lastSeenName = "last-seen-name"
    case lastSeenKind = "last-seen-kind"
    case lastSeenColour = "last-seen-colour"

    /// Whether everyone on this computer shares the value, which the first person's file holds.
    var isOfHousehold: Bool { self == .syncFolder || self == .backupFolder }
  }

  /// Every id has 16 hexadecimal digits.
  static let validIDs = 1 << 60...Int64.max

  let files: DiaryFiles
  /// How many seconds to wait for another program that is changing the file.
  let lockTimeout: Double

  subscript(key: Key) -> String? { (key.isOfHousehold ? household : self).load()[key.rawValue] }

  /// Changes some values, where nil removes one. The file is written only if that changes it.
  func set(_ values: [Key: String?]) throws {
    guard values.contains(where: { self[$0.key] != $0.value }) else { return }
    let shared = files.person == .first ? [:] : values.filter(\.key.isOfHousehold)
    try household.set(shared)
    try update { file in
      for (key, value) in values where !shared.keys.contains(key) { file[key.rawValue] = value }
    }
  }

  /// The ids of the other devices whose sync files have been merged.
  var knownDevices: Set<Int64> {
    Set((self[.knownDevices] ?? "").split(separator: ",").compactMap { Int64($0, radix: 16) })
  }

  func addKnownDevices(_ ids: Set<Int64>) throws {
    guard !ids.isSubset(of: knownDevices) else { return }
    let texts = knownDevices.union(ids).sorted().map { String($0, radix: 16) }
    try set([.knownDevices: texts.joined(separator: ",")])
  }

  /// The id, or nil if the device has none yet or needs a new one.
  var existingID: Int64? { validID(in: load()) }

  /// Returns the device's random id. It gets a new one when the diary's folder has moved or was
  /// copied to another machine, so that two computers never share one.
  func id() throws -> Int64 {
    if let existingID { return existingID }
    return try update { file in
      // Another process may have made one meanwhile.
      let id = validID(in: file) ?? .random(in: Self.validIDs)
      file[Key.place.rawValue] = place
      file[Key.id.rawValue] = String(id, radix: 16)
      return id
    }
  }

  private func validID(in file: KeyFile) -> Int64? {
    guard file[Key.place.rawValue] == place, let text = file[Key.id.rawValue],
      let id = Int64(text, radix: 16), Self.validIDs.contains(id)
    else { return nil }
    return id
  }

  /// A digest that identifies this machine and this folder, without revealing either.
  private var place: String {
    let machineIDFiles = ["/etc/machine-id", "/var/lib/dbus/machine-id"]
    let machineID = machineIDFiles.lazy.compactMap { try? Files.read($0) }.first ?? []
    return sha256(machineID + Files.resolved(files.folder).utf8)
  }

  private func load() -> KeyFile { KeyFile(path: files.deviceSettings, group: "Device") }

  private func update<Value>(_ change: (KeyFile) -> Value) throws -> Value {
    try files.writing {
      try Files.makeFolder(files.folder)
      return try withLock(on: files.folder, timeout: lockTimeout) {
        let file = load()
        let value = change(file)
        try file.save()
        return value
      }
    }
  }
}
