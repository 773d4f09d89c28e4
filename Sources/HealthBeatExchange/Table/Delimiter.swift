/// What stands between the cells of a line.
enum Delimiter: Equatable {
  case mark(UInt8)
  /// Any run of spaces and tabs.
  case spaces

  static let comma = Delimiter.mark(.comma)
  static let tab = Delimiter.mark(.tab)

  var byte: UInt8 {
    guard case .mark(let byte) = self else { return .tab }
    return byte
  }

  /// Tries each delimiter on the start of a file, and keeps the one that makes the best table.
  static func guess(from start: ArraySlice<UInt8>) -> (delimiter: Delimiter, namesWeights: Bool) {
    var best = Trial(.comma, on: start)
    let marks = ";\t|^~:\u{1F}".utf8.filter(start.contains).map(Delimiter.mark)
    for trial in marks.map({ Trial($0, on: start) }) where trial.rank > best.rank { best = trial }
    if best.headerLine == nil || best.dataRows.isEmpty || best.isAlignedWithTabs {
      let spaced = Trial(.spaces, on: start)
      if spaced.dataRows.count > best.dataRows.count * 2 || best.isAlignedWithTabs { best = spaced }
    }
    return (best.delimiter, best.headerLine != nil)
  }
}

private struct Trial {
  let delimiter: Delimiter
  var headerLine: Int?
  var dataRows: [Row] = []
  var cellCount = 0

  init(_ delimiter: Delimiter, on start: ArraySlice<UInt8>) {
    self.delimiter = delimiter
    var text = DelimitedText(ByteStream(Array(start)), delimiter: delimiter)
    var count = 0
    while count < 300, dataRows.count < 40, let row = try? text.nextRow() {
      guard !row.isBlank else { continue }
      count += 1
      if row.looksLikeData {
        dataRows.append(row)
      } else if headerLine == nil, row.namesWeights {
        headerLine = row.line
      }
      cellCount += row.cells.count
    }
  }

  /// The earliest header counts most, so that a long note cannot pose as the table.
  var rank: (Int, Int, Int, Int) {
    (dataRows.isEmpty ? 0 : 1, -(headerLine ?? .max), dataRows.count, cellCount)
  }

  /// Tabs that line values up, and do not stand for empty cells.
  var isAlignedWithTabs: Bool {
    guard delimiter == .tab else { return false }
    let padded = dataRows.filter { $0.cells.count > 2 && $0[1].isEmpty && $0.values.count == 2 }
    return !padded.isEmpty && dataRows.contains { $0.cells.count == 2 }
      && dataRows.allSatisfy { $0.values.count == 2 }
  }
}
