import CGLib
import Glibc

/// What a path means inside a Flatpak.
///
/// The sandbox has a home folder and a /tmp of its own. Writing there succeeds, but the person
/// never sees the file and it is soon gone. `Files` and `Output` therefore refuse such paths.
package enum Sandbox {
  private static let infoFile = "/.flatpak-info"
  private static let isActive = Files.exists(infoFile)

  /// Throws unless the folder is the same one that the person sees outside the sandbox. It need
  /// not exist yet. The error names `file`, if the folder was wanted for one.
  package static func require(
    folder: String, to action: FileError.Action, file: String? = nil
  ) throws(FileError) {
    if hides(folder) { throw FileError(action, file ?? folder, code: ENOENT) }
  }

  /// Lends a path from which SQLite can read a file. It opens files with `O_NOFOLLOW`, which the
  /// document portal of Debian 12 refuses, so a file handed over by a portal is copied first.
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

  /// Why a path was not found and what to do about it, if the sandbox is the cause.
  static func explanation(for path: String, _ action: FileError.Action) -> String? {
    // A file is replaced from beside it, so writing takes its whole folder.
    let folder = Files.folder(of: Files.resolved(path))
    guard hides(action == .read ? path : folder) else { return nil }
    let waysOut = [
      tr("Share the folder for one command, or for good:"),
      "  flatpak run --filesystem=FOLDER \(Product.id) …",
      "  flatpak override --user --filesystem=FOLDER \(Product.id)",
      tr("A single file that exists can also be handed over:"),
      "  flatpak run --file-forwarding \(Product.id) … @@ FILE @@",
    ].joined(separator: "\n")
    let lines =
      switch action {
      case .read: [tr("Cannot read “{file}”: the Flatpak sandbox cannot see it.", path), waysOut]
      case .write:
        [
          tr("Cannot write “{file}”: it would stay inside the Flatpak sandbox and be lost.", path),
          waysOut, tr("An export can also go to standard output:"),
          "  flatpak run \(Product.id) export > FILE",
        ]
      }
    return lines.joined(separator: "\n")
  }

  private static func hides(_ path: String) -> Bool {
    guard isActive else { return false }
    let place = nearestExisting(to: path)
    if place.hasPrefix(Files.temporaryPrefix) { return false }  // Meant to be thrown away.
    guard let mount = Mount(holding: place) else { return true }
    return mount.mayBeFlatpaksOwn && !sharedFolders.contains(mount.point)
  }

  private static func nearestExisting(to path: String) -> String {
    let folders = sequence(first: Files.resolved(path)) { $0 == "/" ? nil : Files.folder(of: $0) }
    return Files.resolved(folders.first(where: Files.exists) ?? "/")
  }

  /// What `--filesystem` named, without endings such as `:ro`.
  private static var sharedFolders: [String] {
    let grants = KeyFile(path: infoFile, group: "Context")["filesystems"] ?? ""
    return grants.split(separator: ";").map { grant in
      let name = String(grant.prefix { $0 != ":" })
      return name == "home" ? String(cString: g_get_home_dir()) : name
    }
  }
}

/// A line of /proc/self/mountinfo.
private struct Mount {
  /// The part of the file system that is mounted.
  let root: String
  let point: String
  let fileSystem: Substring

  static var all: [Mount] {
    let table = String(decoding: (try? Files.read("/proc/self/mountinfo")) ?? [], as: UTF8.self)
    return table.split(separator: "\n").compactMap { line in
      let fields = line.split(separator: " ")
      guard fields.count > 4, let fileSystem = fields.drop(while: { $0 != "-" }).dropFirst().first
      else { return nil }
      return Mount(root: unescaped(fields[3]), point: unescaped(fields[4]), fileSystem: fileSystem)
    }
  }

  func contains(_ path: String) -> Bool {
    path.utf8.split(separator: slash).starts(with: point.utf8.split(separator: slash)) {
      $0.elementsEqual($1)
    }
  }

  /// Whether this is an empty file system in memory, or a place where Flatpak puts another folder
  /// than the host has there.
  var mayBeFlatpaksOwn: Bool {
    let replaced = [
      "/", "/app", "/usr", "/tmp", "/dev/shm", "/run/user/\(getuid())",
      "/var/cache", "/var/config", "/var/data", "/var/tmp",
    ]
    return replaced.contains(point) || (fileSystem == "tmpfs" && root == "/")
  }

  /// The table has octal escapes for white space.
  private static func unescaped(_ field: Substring) -> String {
    String(taking: g_strcompress(String(field))) ?? ""
  }
}

extension Mount {
  /// Of the mounts that lead to a path, the last one made covers the others.
  init?(holding path: String) {
    guard let mount = Self.all.last(where: { $0.contains(path) }) else { return nil }
    self = mount
  }
}

private let slash = UInt8(ascii: "/")
