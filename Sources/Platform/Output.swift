import CGLib
import Glibc

/// Buffered writing to a file or to standard output, where every failure is reported.
package final class Output {
  private let file: Int32
  private let name: String
  private var buffer: [UInt8] = []

  private init(file: Int32, name: String) { (self.file, self.name) = (file, name) }

  package static func standard(_ body: (Output) throws -> Void) throws {
    try Output(file: STDOUT_FILENO, name: tr("standard output")).run(body)
  }

  /// Writes a file whole or not at all, readable by its owner alone, and waits for the disk.
  package static func replacing(_ given: String, _ body: (Output) throws -> Void) throws {
    // The shell has opened this already, perhaps on a file that a sandbox cannot see.
    if given == "/dev/stdout" { return try standard(body) }
    var status = stat()
    if stat(given, &status) == 0, status.st_mode & S_IFMT != S_IFREG {
      // A pipe or a device cannot be replaced, and a folder is refused here.
      let file = open(given, O_WRONLY | O_CLOEXEC)
      guard file >= 0 else { throw FileError(.write, given) }
      defer { close(file) }
      return try Output(file: file, name: given).run(body)
    }
    let path = Files.resolved(given)
    try Sandbox.require(folder: Files.folder(of: path), to: .write, file: given)
    var template = Array("\(Files.folder(of: path))/.health-beat-XXXXXX".utf8CString)
    let file = g_mkstemp_full(&template, O_WRONLY | O_CLOEXEC, 0o600)
    guard file >= 0 else { throw FileError(.write, given) }
    defer { close(file) }
    do {
      try Output(file: file, name: given).run(body)
      guard fsync(file) == 0, rename(template, path) == 0 else { throw FileError(.write, given) }
    } catch {
      unlink(template)
      throw error
    }
    // Some file systems cannot sync a folder. The file itself is safe by now.
    let folder = open(Files.folder(of: path), O_RDONLY | O_CLOEXEC)
    if folder >= 0 {
      fsync(folder)
      close(folder)
    }
  }

  package func write(_ text: String) throws(FileError) { try write(text.utf8) }

  package func write(_ bytes: some Sequence<UInt8>) throws(FileError) {
    buffer += bytes
    if buffer.count >= 1 << 16 { try flush() }
  }

  private func run(_ body: (Output) throws -> Void) throws {
    try body(self)
    try flush()
  }

  private func flush() throws(FileError) {
    var rest = buffer[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Glibc.write(file, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { throw FileError(.write, name) }
      rest = rest.dropFirst(max(0, count))
    }
    buffer = []
  }
}

/// Writes to standard error, where nothing can be done about a failure.
package func writeToStandardError(_ text: String) {
  _ = Glibc.write(STDERR_FILENO, text, text.utf8.count)
}
