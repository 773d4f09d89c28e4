import Glibc
import Platform

/// What `stat` says of a file: enough to tell that it has changed, without reading it.
struct FileState: Equatable {
  let size: Int
  let isRegular: Bool
  let isFolder: Bool
  let modifiedSeconds: Int
  private let version: [Int]

  init(_ path: String) throws(FileError) {
    var status = stat()
    guard stat(path, &status) == 0 else { throw FileError(.read, path) }
    (size, modifiedSeconds) = (Int(status.st_size), status.st_mtim.tv_sec)
    isRegular = status.st_mode & S_IFMT == S_IFREG
    isFolder = status.st_mode & S_IFMT == S_IFDIR
    version = [
      Int(truncatingIfNeeded: status.st_ino), status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
      status.st_ctim.tv_nsec,
    ]
  }
}

extension Files {
  /// A file's first bytes, to tell its kind before reading all of it. Anything but a regular file
  /// has none, as a pipe could block for ever.
  static func head(of path: String, count: Int) throws(FileError) -> [UInt8] {
    guard try FileState(path).isRegular else { return [] }
    let file = open(path, O_RDONLY | O_CLOEXEC)
    guard file >= 0 else { throw FileError(.read, path) }
    defer { close(file) }
    var bytes = [UInt8](repeating: 0, count: count)
    let found = Glibc.read(file, &bytes, count)
    guard found >= 0 else { throw FileError(.read, path) }
    return Array(bytes[..<found])
  }

  /// Whether a path is `folder` or lies anywhere below it, once links are followed.
  static func isWithin(_ path: String, _ folder: String) -> Bool {
    located(path).split(separator: "/").starts(with: located(folder).split(separator: "/"))
  }

  /// As `resolved`, but the links above a file that does not exist are followed too.
  static func located(_ path: String) -> String {
    let above = folder(of: path)
    return resolved(exists(path) || above == path ? path : located(above) + "/" + name(of: path))
  }
}
