import Platform

/// The folder that a carrier such as Syncthing keeps alike on every device.
enum SyncFolder {
  struct File {
    let path: String
    let state: FileState
  }

  /// The files that are named like sync files, conflict copies too. None is opened.
  static func files(in folder: String) throws -> [File] {
    try Sandbox.require(folder: folder, to: .read)
    guard (try? FileState(folder).isFolder) == true else {
      throw Failure(
        tr(
          "The sync folder “{folder}” is missing. Nothing is lost: connect its disk, or choose another folder.",
          folder))
    }
    // Carriers hide the files that they are still writing.
    return try Files.names(in: folder).filter { SyncFile.hasSuffix($0) && !$0.hasPrefix(".") }
      .compactMap { name in
        let path = "\(folder)/\(name)"
        return (try? FileState(path)).map { File(path: path, state: $0) }
      }
  }
}
