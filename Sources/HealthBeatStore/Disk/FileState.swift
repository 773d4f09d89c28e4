import Glibc
import Platform

/// What `stat` says of a file: enough to tell that it has changed, without reading it.
struct FileState: Equatable {
  let size: Int
  /// When it was last written, in seconds since 1970.
  let modifiedSeconds: Int
  let group: gid_t
  private let mode: mode_t
  private let inode: ino_t
  private let modifiedNanoseconds: Int
  private let statusChangedSeconds: Int
  private let statusChangedNanoseconds: Int

  init(_ path: String) throws(FileError) {
    var status = stat()
    guard stat(path, &status) == 0 else { throw FileError(.read, path) }
    size = Int(status.st_size)
    modifiedSeconds = status.st_mtim.tv_sec
    group = status.st_gid
    mode = status.st_mode
    inode = status.st_ino
    modifiedNanoseconds = status.st_mtim.tv_nsec
    statusChangedSeconds = status.st_ctim.tv_sec
    statusChangedNanoseconds = status.st_ctim.tv_nsec
  }

  func isNewer(than other: FileState) -> Bool {
    (modifiedSeconds, modifiedNanoseconds) > (other.modifiedSeconds, other.modifiedNanoseconds)
  }

  /// Text that differs whenever the state does.
  var fingerprint: String {
    "\(inode) \(size) \(mode) \(group) \(modifiedSeconds) \(modifiedNanoseconds) "
      + "\(statusChangedSeconds) \(statusChangedNanoseconds)"
  }

  var isRegular: Bool { mode & S_IFMT == S_IFREG }
  var isFolder: Bool { mode & S_IFMT == S_IFDIR }
  var permissions: mode_t { mode & 0o777 }
}

extension Files {
  static func isFolder(_ path: String) -> Bool { (try? FileState(path).isFolder) == true }

  /// Returns a file's first bytes, to tell its kind before reading all of it. Anything but a
  /// regular file gives no bytes, as reading a pipe could block for ever.
  static func firstBytes(of path: String, count: Int) throws(FileError) -> [UInt8] {
    guard try FileState(path).isRegular else { return [] }
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw FileError(.read, path) }
    defer { close(descriptor) }
    var bytes = [UInt8](repeating: 0, count: count)
    let countRead = Glibc.read(descriptor, &bytes, count)
    guard countRead >= 0 else { throw FileError(.read, path) }
    return Array(bytes[..<countRead])
  }
}
