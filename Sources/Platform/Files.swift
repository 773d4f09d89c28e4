import CGLib
import Glibc

/// A file operation that the system refused.
package struct FileError: ExplainedError, Equatable {
  package enum Action: Sendable { case read, write }

  package let action: Action
  package let path: String
  /// The value of `errno`.
  package let code: Int32

  package init(_ action: Action, _ path: String, code: Int32 = errno) {
    (self.action, self.path, self.code) = (action, path, code)
  }

  package var isBadInput: Bool { false }

  package var message: String {
    if code == ENOENT, let text = Sandbox.explanation(for: path, action) { return text }
    let reason = String(cString: g_strerror(code))
    return action == .read
      ? tr("Cannot read “{file}”: {reason}.", path, reason)
      : tr("Cannot write “{file}”: {reason}.", path, reason)
  }
}

/// Paths and whole files.
package enum Files {
  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }
  package static func name(of path: String) -> String {
    String(taking: g_path_get_basename(path)) ?? ""
  }
  package static func folder(of path: String) -> String {
    String(taking: g_path_get_dirname(path)) ?? ""
  }

  /// The name's ending in lower case, without its dot.
  package static func suffix(of path: String) -> String {
    name(of: path).split(separator: ".").dropFirst().last?.lowercased() ?? ""
  }

  /// The absolute path, with links followed where the file exists.
  package static func resolved(_ path: String) -> String {
    String(taking: realpath(path, nil)) ?? String(taking: g_canonicalize_filename(path, nil))
      ?? path
  }

  /// Makes a folder and its parents, for their owner alone.
  package static func makeFolder(_ path: String) throws(FileError) {
    try Sandbox.require(folder: path, to: .write)
    guard g_mkdir_with_parents(path, 0o700) == 0 else { throw FileError(.write, path) }
  }

  /// How the path of each temporary folder of this process begins.
  static let temporaryPrefix =
    resolved(String(cString: g_get_tmp_dir())) + "/health-beat-\(UInt32.random(in: 0...(.max)))-"

  package static func makeTemporaryFolder() throws(Failure) -> String {
    var error: UnsafeMutablePointer<GError>?
    let template = name(of: temporaryPrefix) + "XXXXXX"
    guard let path = String(taking: g_dir_make_tmp(template, &error)) else {
      throw Failure(taking: error)
    }
    return path
  }

  /// Removes a folder of our own making with all that is in it, as far as that can be done.
  package static func removeFolder(_ path: String) {
    for name in (try? names(in: path)) ?? [] where unlink("\(path)/\(name)") != 0 {
      removeFolder("\(path)/\(name)")
    }
    rmdir(path)
  }

  /// The names in a folder, sorted.
  package static func names(in folder: String) throws(FileError) -> [String] {
    try Sandbox.require(folder: folder, to: .read)
    guard let listing = g_dir_open(folder, 0, nil) else { throw FileError(.read, folder) }
    defer { g_dir_close(listing) }
    return sequence(state: listing) { String(borrowing: g_dir_read_name($0)) }.sorted()
  }

  package static func read(_ path: String) throws(FileError) -> [UInt8] {
    let file = open(path, O_RDONLY | O_CLOEXEC)
    guard file >= 0 else { throw FileError(.read, path) }
    defer { close(file) }
    var (contents, chunk) = ([UInt8](), [UInt8](repeating: 0, count: 1 << 16))
    while true {
      let count = Glibc.read(file, &chunk, chunk.count)
      if count == 0 { return contents }
      if count > 0 {
        contents += chunk[..<count]
      } else if errno != EINTR {
        throw FileError(.read, path)
      }
    }
  }

  package static func write(_ bytes: some Sequence<UInt8>, to path: String) throws {
    try Output.replacing(path) { try $0.write(bytes) }
  }
}
