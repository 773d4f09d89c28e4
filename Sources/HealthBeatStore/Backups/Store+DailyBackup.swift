import HealthBeatModel

extension Store {
  /// Takes the daily backup without waiting for a change, if the last one lacks something: a change
  /// that followed it, or its copy in a backup folder that could not be reached.
  package func backUpIfBehind() throws {
    guard let diary = try? FileState(files.diary) else { return }
    let newest = try automaticBackups.snapshots().first.map { try FileState($0.path) }
    let lastFolderDay = device[.lastFolderBackup].flatMap { LocalDate(iso: $0) } ?? .earliest
    let isFolderBehind =
      Backups(of: self).folder != nil
      && lastFolderDay < localMoment(unixSeconds: diary.modifiedSeconds).date
    guard isFolderBehind || newest.map(diary.isNewer) ?? true else { return }
    try catchUpOnBackups()
  }
}
