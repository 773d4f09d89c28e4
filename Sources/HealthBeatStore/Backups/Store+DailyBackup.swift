import HealthBeatModel

extension Store {
  /// Takes the daily backup without waiting for a change, if the last one lacks something: a change
  /// that followed it, or its copy in a backup folder that could not be reached.
  package func backUpIfBehind() throws {
    guard let changed = try? FileState(files.diary).modifiedSeconds else { return }
    let newest = try automaticBackups.snapshots().first.map { try FileState($0.path) }
    let lastFolderDay = device[.lastFolderBackup].flatMap { LocalDate(iso: $0) } ?? .earliest
    let isFolderBehind =
      Backups(of: self).folder != nil && lastFolderDay < localMoment(unixSeconds: changed).date
    guard isFolderBehind || (newest?.modifiedSeconds ?? .min) < changed else { return }
    try catchUpOnBackups()
  }
}
