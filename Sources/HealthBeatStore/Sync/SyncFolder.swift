import Glibc
import Platform

/// The folder that a program such as Syncthing keeps alike on every device, as it is now.
struct SyncFolder {
  struct File {
    let path: String
    let state: FileState
  }

  /// Nextcloud adds this to the name of a file that it has not downloaded.
  private static let placeholderEnding = ".nextcloud"

  let path: String
  /// The files that are named like sync files, conflict copies too.
  let files: [File]
  /// The paths of sync files of which the folder has only a placeholder.
  let placeholders: [String]

  /// Lists the folder, and opens no file. With `isOptional`, a missing folder counts as empty.
  init(listing path: String, isOptional: Bool = false) throws {
    if !isOptional { try ChosenFolder.requirePresent(path, for: .sync) }
    let names = Files.isFolder(path) ? try Files.names(in: path) : []
    // Sync programs hide the files that they are still writing.
    let paths = names.filter { !$0.hasPrefix(".") }.map { "\(path)/\($0)" }
    self.path = path
    files = paths.filter(SyncFile.hasSuffix).compactMap { file in
      (try? FileState(file)).map { File(path: file, state: $0) }
    }
    placeholders = paths.filter { $0.hasSuffix(Self.placeholderEnding) }
      .map { String($0.dropLast(Self.placeholderEnding.count)) }
      .filter { SyncFile.isNamedByDevice($0) && !Files.exists($0) }
  }

  func pathOfFile(forDevice id: Int64, kind: SyncFile.Kind) -> String {
    path + "/" + SyncFile.name(forDevice: id, kind: kind)
  }

  /// Replaces one of this device's files. Call it while holding the diary's sync lock.
  func write(_ file: SyncFile, to ownPath: String) throws {
    for name in try Files.names(in: path) where name.hasPrefix(Files.name(of: ownPath)) {
      if Files.isLeftover(name, ofSuffix: file.kind.suffix) { unlink("\(path)/\(name)") }
    }
    try Files.write(file.bytes, to: ownPath)
    applyPermissions(to: ownPath)
  }

  /// Lets whoever may read or write the folder do the same to the file, because the sync program
  /// may run as another user. Some file systems have no permissions, so failures are ignored.
  func applyPermissions(to file: String) {
    guard let folderState = try? FileState(path), let fileState = try? FileState(file) else {
      return
    }
    let readAndWrite: mode_t = 0o666
    let permissions = folderState.permissions & readAndWrite | Files.privateMode
    let sameOwner = uid_t.max
    if fileState.group != folderState.group { chown(file, sameOwner, folderState.group) }
    if fileState.permissions != permissions { chmod(file, permissions) }
  }
}
