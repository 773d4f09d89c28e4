import CGLib
import Glibc

/// Paths, folders and whole files.
package enum Files {
  /// The permissions of a file that only its owner may read and write.
  package static let privateMode: mode_t = 0o600
  private static let privateFolderMode: Int32 = 0o700

  // MARK: Paths

  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

  package static func name(of path: String) -> String {
    String(taking: g_path_get_basename(path)) ?? ""
  }

  package static func folder(of path: String) -> String {
    String(taking: g_path_get_dirname(path)) ?? ""
  }

  /// Returns the name's ending in lower case, without its dot.
  package static func suffix(of path: String) -> String {
    name(of: path).split(separator: ".").dropFirst().last?.lowercased() ?? ""
  }

  /// Returns the absolute path with its links followed. The file itself need not exist.
  package static func resolved(_ path: String) -> String {
    if let existing = String(taking: realpath(path, nil)) { return existing }
    let parent = folder(of: path)
    guard parent != path else { return path }
    return String(taking: g_canonicalize_filename(name(of: path), absolute(parent))) ?? path
  }

  /// Whether a path is `folder` or lies anywhere below it, once links are followed.
  package static func isWithin(_ path: String, _ folder: String) -> Bool {
    hasPrefix(resolved(path), folder: resolved(folder))
  }

  /// Compares two absolute paths name by name, without looking at the disk.
  static func hasPrefix(_ path: String, folder: String) -> Bool {
    let slash = UInt8(ascii: "/")
    return path.utf8.split(separator: slash).starts(with: folder.utf8.split(separator: slash)) {
      $0.elementsEqual($1)
    }
  }

  /// Returns an absolute path, then its folder, and so on up to the root.
  static func pathAndFolders(of path: String) -> some Sequence<String> {
    sequence(first: resolved(path)) { $0 == folder(of: $0) ? nil : folder(of: $0) }
  }

  private static func absolute(_ folder: String) -> String {
    String(taking: g_canonicalize_filename(resolved(folder), nil)) ?? folder
  }

  // MARK: Folders

  /// Makes a folder and any missing parents, which only their owner may open. They are flushed to
  /// the disk, so that they survive a power cut.
  package static func makeFolder(_ path: String) throws(FileError) {
    try Sandbox.require(folder: path, to: .write)
    let missing = Array(pathAndFolders(of: path).prefix { !exists($0) })
    guard g_mkdir_with_parents(path, privateFolderMode) == 0 else { throw FileError(.write, path) }
    // Some file systems cannot flush a folder, and the folder is of use all the same.
    for made in missing { try? flush(folder(of: made)) }
  }

  /// Waits until a file's contents, or the names in a folder, are on the disk.
  package static func flush(_ path: String) throws(FileError) {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw FileError(.write, path) }
    defer { close(descriptor) }
    guard fsync(descriptor) == 0 else { throw FileError(.write, path) }
  }

  /// How the path of each temporary folder of this process begins.
  static let temporaryPrefix =
    resolved(String(cString: g_get_tmp_dir())) + "/health-beat-\(UInt32.random(in: 0...(.max)))-"

  package static func makeTemporaryFolder() throws(FileError) -> String {
    let template = temporaryPrefix + "XXXXXX"
    var error: UnsafeMutablePointer<GError>?
    guard let path = String(taking: g_dir_make_tmp(name(of: template), &error)) else {
      throw FileError(.write, template, taking: error)
    }
    return path
  }

  /// Removes a folder of our own making with all that is in it, as far as that can be done.
  package static func removeFolder(_ path: String) {
    for name in (try? names(in: path)) ?? [] {
      let wasFile = unlink("\(path)/\(name)") == 0
      if !wasFile { removeFolder("\(path)/\(name)") }
    }
    rmdir(path)
  }

  /// Returns the names in a folder, sorted.
  package static func names(in folder: String) throws(FileError) -> [String] {
    try Sandbox.require(folder: folder, to: .read)
    guard let listing = g_dir_open(folder, 0, nil) else { throw FileError(.read, folder) }
    defer { g_dir_close(listing) }
    return sequence(state: listing) { String(borrowing: g_dir_read_name($0)) }.sorted()
  }

  // MARK: Whole files

  package static func read(_ path: String) throws(FileError) -> [UInt8] {
    var contents: UnsafeMutablePointer<CChar>?
    var length: gsize = 0
    var error: UnsafeMutablePointer<GError>?
    guard g_file_get_contents(path, &contents, &length, &error) != 0 else {
      throw FileError(.read, path, taking: error)
    }
    defer { g_free(contents) }
    return Array(UnsafeRawBufferPointer(start: contents, count: Int(length)))
  }

  /// Writes a file whole or not at all, readable by its owner alone, and waits for the disk.
  ///
  /// A writer that is killed leaves a temporary file behind, which `isLeftover` recognises.
  package static func write(_ bytes: some Sequence<UInt8>, to path: String) throws(FileError) {
    if try Output.writeInPlace(bytes, to: path) { return }
    let target = resolved(path)
    try Sandbox.require(folder: folder(of: target), to: .write, file: path)
    var error: UnsafeMutablePointer<GError>?
    let isWritten = Array(bytes).withUnsafeBytes { buffer in
      g_file_set_contents_full(
        target, buffer.baseAddress?.assumingMemoryBound(to: CChar.self), buffer.count,
        HB_FILE_SET_CONTENTS_SAFELY, Int32(privateMode), &error)
    }
    guard isWritten != 0 else { throw FileError(.write, path, taking: error) }
    // Newer GLib keeps the permissions of the file that it replaced.
    chmod(target, privateMode)
  }

  /// Whether a name is that of a temporary file from `write`, whose real name ended in `suffix`.
  package static func isLeftover(_ name: String, ofSuffix suffix: String) -> Bool {
    let randomPart = ".XXXXXX"
    return name.dropLast(randomPart.count - 1).hasSuffix(".\(suffix).")
  }
}
