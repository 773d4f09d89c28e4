import Glibc
import HealthBeatModel
import Platform

/// A diary's place in this computer's household. None of it travels, so removing a person here
/// changes nothing on another computer.
package struct Membership {
  private let store: Store
  private var device: Device { store.device }

  package init(of store: Store) { self.store = store }

  /// When the person came to this computer, in microseconds since 1970. It orders the household.
  package var arrival: Int64? { device[.arrival].flatMap { Int64($0) } }

  /// Nil unless the person has been removed. Their files stay as they were, as their backup.
  package var removalDate: LocalDate? { device[.removed].flatMap { LocalDate(iso: $0) } }

  /// Whether the person's diary goes through the household's sync folder, if there is one.
  package var isSynced: Bool { device[.keptOutOfSync] == nil && removalDate == nil }

  package var syncPlace: SyncPlace { device.syncPlace }

  func noteArrival() throws {
    if arrival == nil { try device.set([.arrival: String(store.clock())]) }
  }

  package func setRemoved(_ isRemoved: Bool) throws {
    try device.set([.removed: isRemoved ? store.now.date.description : nil])
  }

  package func setSynced(_ isSynced: Bool) throws {
    try device.set([.keptOutOfSync: isSynced ? nil : "true"])
  }

  /// Deletes the diary and its snapshots. The mark of the removal stays, so that sync does not
  /// bring the person back.
  package func eraseDiary() throws {
    let files = store.files
    store.forgetFile()
    try device.set([.reminders: nil, .reminderStates: nil, .settledRound: nil])
    // A diary that is gone while its snapshots are there would count as damaged.
    Files.removeFolder(files.snapshots)
    for path in try Files.names(in: files.folder).map({ "\(files.folder)/\($0)" }) {
      if files.isOwnFile(path), path != files.deviceSettings, unlink(path) != 0 {
        throw FileError(.write, path)
      }
    }
    try device.set([.lastSeenName: nil, .lastSeenKind: nil, .lastSeenColour: nil])
  }

  // MARK: The profile

  /// The profile as `profile()` last read it. It needs no look at the diary.
  package var lastSeenProfile: Profile {
    var settings = Settings()
    for (key, deviceKey) in Self.profileKeys { settings[key] = device[deviceKey] }
    return settings.profile
  }

  /// Returns the diary's profile. A diary that cannot be read has the one that was last seen, so
  /// that its person can still be named in order to recover it.
  package func profile() -> Profile {
    guard let settings = try? store.settings() else { return lastSeenProfile }
    let pairs = Self.profileKeys.map { key, deviceKey in (deviceKey, settings[key]) }
    // A read-only folder only goes without this spare copy.
    try? device.set(Dictionary(uniqueKeysWithValues: pairs))
    return settings.profile
  }

  /// Creates the diary of a new person. Whatever another computer has chosen for them wins over this.
  package func start(with profile: Profile, unit: WeightUnit?) throws {
    try noteArrival()
    try changeSettings(source: .file) { settings in
      settings.profile = profile
      settings.unit = unit
    }
  }

  package func changeProfile(_ change: (inout Profile) -> Void) throws {
    try changeSettings(source: .person) { change(&$0.profile) }
  }

  /// Undo passes over these changes, so that it never leaves a person without a name.
  private func changeSettings(source: ChangeSource, _ change: (inout Settings) -> Void) throws {
    try store.write { writer in
      let before = try writer.database.settingTable.settings()
      var after = before
      change(&after)
      for key in Settings.Key.allCases where after[key] != before[key] {
        try writer.set(key.rawValue, to: after[key], source: source)
      }
    }
    _ = profile()
  }

  private static let profileKeys: [(Settings.Key, Device.Key)] = [
    (.name, .lastSeenName), (.personKind, .lastSeenKind), (.avatarColour, .lastSeenColour),
  ]
}
