/// The start of a table: its titles, its header if it has one, and its first rows.
struct TableHead {
  let titles: [Row]
  let headings: [Heading]
  let rows: [Row]

  init(_ sample: [Row]) {
    let header = Self.headerIndex(in: sample)
    let start = header ?? sample.firstIndex { !$0.isComment && !$0.isAllText } ?? 0
    titles = Array(sample[..<start])
    var headings = header.map { sample[$0].headings } ?? []
    var rows = sample[(header == nil ? start : start + 1)...].drop(while: \.isBlank)
    // The units may be on a row of their own.
    if header != nil, let units = rows.first, units.isAllText,
      units.headings.contains(where: { $0.words.count == 1 && $0.unit != nil })
    {
      headings = (0..<max(headings.count, units.cells.count)).map {
        Heading(($0 < headings.count ? headings[$0].name : "") + " " + units[$0])
      }
      rows.removeFirst()
    }
    (self.headings, self.rows) = (headings, Array(rows))
  }

  var keys: [String] { headings.map(\.key) }

  func has(_ wanted: String...) -> Bool { Set(keys).isSuperset(of: wanted) }
  func column(_ key: String) -> Int? { keys.firstIndex(of: key) }
  func columns(_ role: Heading.Role) -> [Int] {
    headings.indices.filter { headings[$0].role == role }
  }
  func hasTitle(_ start: String) -> Bool { titles.contains { $0[0].lowercased().hasPrefix(start) } }

  /// From a line such as `#Units: kg`.
  var unitInTitle: MassUnit? {
    titles.lazy.map { Heading($0.cells.joined(separator: " ")) }
      .first { $0.words.count == 2 && Heading($0.words[0]).role == .unit }?.unit
  }

  /// A title may read like a header, so of several in a row the last is taken.
  private static func headerIndex(in sample: [Row]) -> Int? {
    func above(_ end: Int?) -> Range<Int> { 0..<(end ?? sample.count) }
    func firstData(from start: Int) -> Int? {
      sample[start...].firstIndex { !$0.isComment && $0.looksLikeData }
    }
    let named = sample.prefix(300).firstIndex { $0.namesWeights }
    if let first = named, !sample[first].isComment {
      return above(firstData(from: first)).last { sample[$0].namesWeights && !sample[$0].isComment }
    }
    let data = firstData(from: 0)
    let width = data.map { sample[$0].cells.count }
    let texts = above(data).filter { index in
      let row = sample[index]
      // A comment is a header only where it fits the table.
      return !row.isComment || row.cells.count == width
        || (row.namesWeights && row[0].lowercased().hasPrefix("#d"))
    }
    return texts.last { sample[$0].namesWeights } ?? texts.last { sample[$0].namesDates }
      ?? texts.last { index in
        let row = sample[index]
        return row.isAllText && !row.isComment && !row.isBlank && row.cells.count > 1
          && (row.values.count > 1 || row[0].isEmpty)
      }
  }
}
