/// Cuts text into rows and cells, as RFC 4180 has it and as people bend it.
struct DelimitedText {
  private let stream: ByteStream
  private let delimiter: Delimiter
  /// Holds at least the longest allowed row ahead, so that a row can be read again from its start.
  private var buffer: [UInt8] = []
  private var position = 0
  private var hasEnded = false
  private var line = 1

  init(_ stream: ByteStream, delimiter: Delimiter) {
    (self.stream, self.delimiter) = (stream, delimiter)
  }

  mutating func nextRow() throws -> Row? {
    try fill()
    guard position < buffer.count else { return nil }
    let start = position
    var row = Row(line: line, cells: [])
    repeat {
      let cell = try quotedCell() ?? plainCell()
      if row.cells.count < Limits.columns { row.cells.append(cell) }
      guard position - start <= Limits.lineBytes else {
        throw Problem.lineTooLong.at(line: row.line)
      }
    } while take(delimiter.byte)
    _ = (take(.carriageReturn), take(.lineFeed))
    line += 1
    // Among tabs, a line may have spaces in their place.
    if delimiter == .spaces || (delimiter == .tab && row.cells.count == 1) {
      row.cells = SpacedLine.cells(of: row.cells.joined(separator: "\t"))
    }
    return row
  }

  private mutating func fill() throws {
    guard !hasEnded, buffer.count - position < Limits.lineBytes + 8 else { return }
    buffer.removeFirst(position)
    position = 0
    while buffer.count < 3 * Limits.lineBytes, !hasEnded {
      if let chunk = try stream.next() { buffer += chunk } else { hasEnded = true }
    }
    if hasEnded, buffer.last == 0x1A { buffer.removeLast() }  // How DOS ended a file.
  }

  private mutating func take(_ byte: UInt8) -> Bool {
    guard position < buffer.count, buffer[position] == byte else { return false }
    position += 1
    return true
  }

  private func endsCell(at index: Int) -> Bool {
    index == buffer.count || buffer[index] == delimiter.byte || buffer[index].isLineEnd
  }

  private mutating func plainCell() -> String {
    let start = position
    while !endsCell(at: position) { position += 1 }
    return String(fileBytes: buffer[start..<position])
  }

  /// None where the cell is not properly quoted. A stray quote is then an ordinary character, and
  /// does not swallow the rows after it.
  private mutating func quotedCell() throws -> String? {
    var index = afterSpaces(from: position)
    guard index < buffer.count, buffer[index] == .quote else { return nil }
    var (bytes, lines) = ([UInt8](), 0)
    while true {
      index += 1
      guard index - position <= Limits.lineBytes else { throw Problem.lineTooLong.at(line: line) }
      guard index < buffer.count else { return nil }
      let (byte, next) = (buffer[index], index + 1 < buffer.count ? buffer[index + 1] : 0)
      if byte == .quote {
        index += 1
        if next != .quote { break }
      }
      if byte == .lineFeed || (byte == .carriageReturn && next != .lineFeed) { lines += 1 }
      bytes.append(byte)
    }
    index = afterSpaces(from: index)
    guard endsCell(at: index) else { return nil }
    (position, line) = (index, line + lines)
    return String(fileBytes: bytes[...])
  }

  private func afterSpaces(from start: Int) -> Int {
    var index = start
    while index < buffer.count, buffer[index] == .space { index += 1 }
    return index
  }
}
