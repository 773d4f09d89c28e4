import Glibc

/// Buffered writing to a file or to standard output, where every failure is reported.
package final class Output {
  private static let standardOutputPath = "/dev/stdout"
  private static let bufferSize = 1 << 16

  /// Nil if the bytes are only collected.
  private let descriptor: Int32?
  /// What errors call the file.
  private let path: String
  private var buffer: [UInt8] = []

  private init(descriptor: Int32?, path: String) {
    self.descriptor = descriptor
    self.path = path
  }

  package static func standard(_ body: (Output) throws -> Void) throws {
    let output = Output(descriptor: STDOUT_FILENO, path: standardOutputPath)
    try body(output)
    try output.flush()
  }

  /// Collects what `body` writes, and then saves it with `Files.write`.
  package static func replacing(_ path: String, _ body: (Output) throws -> Void) throws {
    let output = Output(descriptor: nil, path: path)
    try body(output)
    try Files.write(output.buffer, to: path)
  }

  package func write(_ text: String) throws(FileError) { try write(text.utf8) }

  package func write(_ bytes: some Sequence<UInt8>) throws(FileError) {
    buffer += bytes
    if buffer.count >= Self.bufferSize { try flush() }
  }

  /// Writes to standard output, a pipe or a device, none of which can be replaced by another file.
  /// Returns false, having written nothing, if the path is an ordinary file or does not exist.
  static func writeInPlace(_ bytes: some Sequence<UInt8>, to path: String) throws(FileError) -> Bool
  {
    // The shell has opened standard output already, perhaps on a file that a sandbox cannot see.
    let isStandardOutput = path == standardOutputPath
    var status = stat()
    let isSpecialFile = stat(path, &status) == 0 && status.st_mode & S_IFMT != S_IFREG
    guard isStandardOutput || isSpecialFile else { return false }
    let descriptor = isStandardOutput ? dup(STDOUT_FILENO) : open(path, O_WRONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw FileError(.write, path) }
    defer { close(descriptor) }
    let output = Output(descriptor: descriptor, path: path)
    try output.write(bytes)
    try output.flush()
    return true
  }

  private func flush() throws(FileError) {
    guard let descriptor else { return }
    var rest = buffer[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { throw FileError(.write, path) }
      rest = rest.dropFirst(max(0, count))
    }
    buffer = []
  }
}

/// Writes to standard error, where nothing can be done about a failure.
package func writeToStandardError(_ text: String) {
  _ = Glibc.write(STDERR_FILENO, text, text.utf8.count)
}
