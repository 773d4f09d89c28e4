import CGLib
import Glibc

/// What a path means inside a Flatpak.
///
/// The sandbox has a home folder and a /tmp of its own. Writing there succeeds, but the person
/// never sees the file and it is soon gone. `Files` therefore refuses such paths.
package enum Sandbox {
  private static let infoFile = "/.flatpak-info"
  private static let isActive = Files.exists(infoFile)

  /// Whether Flatpak started this program, so that it must ask the portals for what it needs.
  package static let isFlatpak = environmentValue("FLATPAK_ID") != nil

  /// Throws unless the folder is the same one that the person sees outside the sandbox. It need
  /// not exist yet. The error names `file`, if the folder was wanted for one.
  package static func require(
    folder: String, to action: FileError.Action, file: String? = nil
  ) throws(FileError) {
    if hides(folder) { throw FileError(action, file ?? folder, code: ENOENT) }
  }

  /// Whether the path is one that the document portal gave out for a file or folder that the user
  /// chose. Such a path can stop working at a reboot, although the folder is still there.
  package static func isPortalPath(_ path: String) -> Bool {
    let names = path.split(separator: "/")
    let isInFlatpakFolder = names.starts(with: ["run", "flatpak", "doc"])
    let isInUserFolder = names.starts(with: ["run", "user"]) && names.dropFirst(3).first == "doc"
    return isInFlatpakFolder || isInUserFolder
  }

  /// Calls `body` with a path from which SQLite can read the file. SQLite opens files with
  /// `O_NOFOLLOW`, which the document portal of Debian 12 refuses, so a portal's file is copied.
  package static func withOrdinaryFile<Value>(
    _ path: String, _ body: (String) throws -> Value
  ) throws -> Value {
    guard isActive, Mount(holding: Files.resolved(path))?.fileSystem == "fuse.portal" else {
      return try body(path)
    }
    let folder = try Files.makeTemporaryFolder()
    defer { Files.removeFolder(folder) }
    let copy = "\(folder)/\(Files.name(of: path))"
    try Files.write(Files.read(path), to: copy)
    return try body(copy)
  }

  /// Whether the path leads somewhere else here than it does outside the sandbox.
  static func hides(_ path: String) -> Bool {
    guard isActive else { return false }
    let nearestExisting = Files.pathAndFolders(of: path).first(where: Files.exists) ?? "/"
    // Our own temporary folders are meant to be thrown away.
    if nearestExisting.hasPrefix(Files.temporaryPrefix) { return false }
    guard let mount = Mount(holding: nearestExisting) else { return true }
    return mount.mayBeFlatpaksOwn && !sharedFolders.contains(mount.point)
  }

  /// The folders that `--filesystem` named, without endings such as `:ro`.
  private static var sharedFolders: [String] {
    let grants = KeyFile(path: infoFile, group: "Context")["filesystems"] ?? ""
    return grants.split(separator: ";").map { grant in
      let name = String(grant.prefix { $0 != ":" })
      return name == "home" ? String(cString: g_get_home_dir()) : name
    }
  }
}

/// A file system, or a part of one, that is mounted somewhere.
private struct Mount {
  /// Where it is mounted.
  let point: String
  /// The part of the file system that is mounted.
  let root: String
  let fileSystem: String

  /// Whether this mount may exist only inside the sandbox: it is a whole tmpfs, or is at a path
  /// where Flatpak mounts a folder of its own in place of the host's.
  var mayBeFlatpaksOwn: Bool {
    let replacedByFlatpak = [
      "/", "/app", "/usr", "/tmp", "/dev/shm", "/run/user/\(getuid())",
      "/var/cache", "/var/config", "/var/data", "/var/tmp",
    ]
    return replacedByFlatpak.contains(point) || (fileSystem == "tmpfs" && root == "/")
  }
}

extension Mount {
  /// Finds the mount that a path is on. If several mount points contain the path, the one that was
  /// mounted last hides the others.
  init?(holding path: String) {
    let list = hb_mounts()
    defer { hb_mounts_free(list) }
    let mounts = (0..<g_list_length(list)).map { index in
      let entry = g_list_nth_data(list, index)
      return Mount(
        point: String(borrowing: hb_mount_point(entry)) ?? "",
        root: String(borrowing: hb_mount_root(entry)) ?? "/",
        fileSystem: String(borrowing: hb_mount_file_system(entry)) ?? "")
    }
    guard let mount = mounts.last(where: { Files.hasPrefix(path, folder: $0.point) }) else {
      return nil
    }
    self = mount
  }
}
