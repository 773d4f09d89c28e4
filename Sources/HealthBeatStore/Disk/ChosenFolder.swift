import Platform

/// What a folder of the user's choice is for.
package enum FolderPurpose: Sendable {
  case sync, backups
}

/// Why a folder of the user's choice cannot be used.
package enum ChosenFolderError: Error, Equatable {
  /// The folder that is being chosen does not exist.
  case noSuchFolder
  /// The folder that is being chosen holds the diary, or is among its snapshots.
  case holdsDiary(FolderPurpose)
  /// The folder was there when it was chosen. Its disk may be unplugged.
  case missing(path: String, FolderPurpose)
  /// The document portal has forgotten that the user chose the folder.
  case accessLost(path: String, FolderPurpose)
}

/// The checks on the sync folder and the backup folder.
enum ChosenFolder {
  /// Checks a new choice, and returns the path to remember.
  static func validate(_ path: String, for purpose: FolderPurpose, diary: DiaryFiles) throws
    -> String
  {
    try Sandbox.require(folder: path, to: .read)
    guard Files.isFolder(path) else { throw ChosenFolderError.noSuchFolder }
    let first = diary.household
    let holdsDiary =
      switch purpose {
      case .sync:
        Files.isWithin(first.folder, path) || Files.isWithin(path, first.snapshots)
          || Files.isWithin(path, first.peopleFolder)
      case .backups: Files.isWithin(path, first.folder)
      }
    guard !holdsDiary else { throw ChosenFolderError.holdsDiary(purpose) }
    return Files.resolved(path)
  }

  /// Throws unless a folder that was chosen earlier is still there. It is never created again, as
  /// that would put it on the wrong disk.
  static func requirePresent(_ path: String, for purpose: FolderPurpose) throws {
    if Sandbox.isPortalPath(path), !Files.isFolder(path) {
      throw ChosenFolderError.accessLost(path: path, purpose)
    }
    try Sandbox.require(folder: path, to: .read)
    guard Files.isFolder(path) else { throw ChosenFolderError.missing(path: path, purpose) }
  }
}
