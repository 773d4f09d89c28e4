/// Cuts text into rows and cells. It follows RFC 4180, and also accepts stray quotes, spaces around
/// quoted cells and any kind of line end.
struct DelimitedText {
  /// Old DOS programs end a text file with this byte.
  private static let endOfFileMark: UInt8 = 0x1A
  /// A date that its commas have cut up is looked for as far as this column, counting from 0.
  private static let latestDateColumn = 2

  private let text: [UInt8]
  private let delimiter: Delimiter
  /// The index after the last byte that counts as text.
  private let end: Int
  private var position = 0
  private var line = 1
  /// How many cells the latest row of words had, which may have been the header.
  private var headerWidth: Int?

  /// `text` must be UTF-8.
  init(_ text: [UInt8], delimiter: Delimiter) {
    self.text = text
    self.delimiter = delimiter
    end = text.last == Self.endOfFileMark ? text.count - 1 : text.count
  }

  var fractionRead: Double { Double(position) / Double(max(1, end)) }

  /// Returns nil after the last row. Throws if the row is longer than the limit.
  mutating func nextRow() throws(LineProblem) -> TableRow? {
    guard position < end else { return nil }
    let start = position
    var row = TableRow(line: line, cells: [])
    repeat {
      let cell = try quotedCell() ?? plainCell()
      if row.cells.count < ImportLimits.columns { row.cells.append(cell) }
      guard position - start <= ImportLimits.lineBytes else {
        throw ImportProblem.lineTooLong.at(line: row.line)
      }
    } while skip(delimiter.byte)
    skip(.carriageReturn)
    skip(.lineFeed)
    line += 1
    if Self.isRule(text[start..<position]) { return TableRow(line: row.line, cells: []) }
    if delimiter == .comma {
      if !text[start..<position].contains(where: \.isDigit), row.values.count > 1 {
        headerWidth = row.cells.count
      }
      joinSplitDate(in: &row.cells)
    }
    // In a tab-separated file, a row with no tab was probably typed with spaces.
    if delimiter == .spaces || (delimiter == .tab && row.cells.count == 1) {
      row.cells = SpacedLine.cells(of: row.cells.joined(separator: "\t"))
    }
    return row
  }

  /// Whether a line is only drawn, as `|---|:--:|` is under the header of a Markdown table.
  private static func isRule(_ line: ArraySlice<UInt8>) -> Bool {
    line.allSatisfy { $0.isWhitespace || "-=:|+".utf8.contains($0) }
  }

  /// Mends a date such as `Sunday, March 2, 2025, 7:05 AM` that was written without quotes.
  private func joinSplitDate(in cells: inout [String]) {
    let mostCommas = min(3, cells.count - (headerWidth ?? 2))
    guard mostCommas > 0 else { return }
    for start in cells.indices.dropLast().prefix(Self.latestDateColumn + 1)
    where cells[start + 1].utf8.first == .space {
      // With no header to show that a row is too wide, `2025-03-02, 7:05` is two cells.
      guard headerWidth != nil || cells[start].utf8.contains(where: \.isLetter) else { continue }
      for end in ((start + 1)...min(start + mostCommas, cells.count - 1)).reversed() {
        let joined = cells[start...end].joined(separator: ",")
        if WrittenMoment(joined) != nil {
          return cells.replaceSubrange(start...end, with: [joined])
        }
      }
    }
  }

  /// Moves past the next byte if it is this one, and returns whether it was.
  @discardableResult
  private mutating func skip(_ byte: UInt8) -> Bool {
    guard position < end, text[position] == byte else { return false }
    position += 1
    return true
  }

  private func endsCell(at index: Int) -> Bool {
    index == end || text[index] == delimiter.byte || text[index].isLineEnd
  }

  private mutating func plainCell() -> String {
    let start = position
    var hasEscape = false
    while position - start <= ImportLimits.lineBytes {
      if endsCell(at: position) {
        guard isEscapedBar(at: position) else { break }
        hasEscape = true
      }
      position += 1
    }
    guard hasEscape else { return String(decoding: text[start..<position], as: UTF8.self) }
    let kept = (start..<position).filter { !isEscapedBar(at: $0 + 1) }.map { text[$0] }
    return String(decoding: kept, as: UTF8.self)
  }

  /// Markdown writes a bar within a cell as `\|`.
  private func isEscapedBar(at index: Int) -> Bool {
    index > 0 && index < end && text[index] == UInt8(ascii: "|") && text[index - 1] == .backslash
  }

  /// Reads a cell in quotes. Returns nil, and does not move, if the cell is not properly quoted. A
  /// stray quote is then an ordinary character, and does not swallow the rows after it.
  private mutating func quotedCell() throws(LineProblem) -> String? {
    var index = indexAfterSpaces(from: position)
    guard index < end, text[index] == .quote else { return nil }
    var content: [UInt8] = []
    var lineEnds = 0
    while true {
      index += 1
      guard index - position <= ImportLimits.lineBytes else {
        throw ImportProblem.lineTooLong.at(line: line)
      }
      guard index < end else { return nil }
      if text[index] == .quote {
        // Two quotes in a row stand for one. A single quote closes the cell.
        index += 1
        guard index < end, text[index] == .quote else { break }
      }
      if text.endsLine(at: index) { lineEnds += 1 }
      content.append(text[index])
    }
    index = indexAfterSpaces(from: index)
    guard endsCell(at: index) else { return nil }
    position = index
    line += lineEnds
    return String(decoding: content, as: UTF8.self)
  }

  private func indexAfterSpaces(from start: Int) -> Int {
    var index = start
    while index < end, text[index] == .space { index += 1 }
    return index
  }
}
