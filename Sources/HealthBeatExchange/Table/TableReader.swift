/// Reads the rows of a text file or a sheet. Each new header begins a new table.
final class TableReader {
  private static let sampleSize = (rows: 1000, bytes: 8 << 20)

  private let file: String
  private let delimiter: Delimiter?
  private let meter: Meter
  /// The first rows of a table, held until there are enough to tell its layout.
  private var sample: [Row] = []
  private var sampleBytes = 0
  private var table: RowReader?
  /// Lines of text, which are titles if a header follows and otherwise unreadable rows.
  private var titles: [Row] = []
  private var isAfterBlank = false
  private var hasEnded = false
  private var queue: ArraySlice<Row> = []
  private var documents: [Document] = []

  init(file: String, delimiter: Delimiter? = nil, meter: Meter) {
    (self.file, self.delimiter, self.meter) = (file, delimiter, meter)
  }

  static func read(_ stream: ByteStream, delimiter: Delimiter, file: String, meter: Meter) throws
    -> [Document]
  {
    let reader = TableReader(file: file, delimiter: delimiter, meter: meter)
    var text = DelimitedText(stream, delimiter: delimiter)
    while !reader.hasEnded, let row = try text.nextRow() { try reader.add(row) }
    return try reader.finish()
  }

  func add(_ row: Row) throws {
    try take(row)
    while let next = queue.popFirst() { try take(next) }
  }

  func finish() throws -> [Document] {
    while !sample.isEmpty {
      try beginTable()
      while let next = queue.popFirst() { try take(next) }
    }
    try readHeldTitles()
    endTable()
    return documents
  }

  private func take(_ row: Row) throws {
    guard !hasEnded else { return }
    guard table == nil else { return try read(row) }
    if row.isBlank, sample.last?.isBlank ?? true { return }
    sample.append(row)
    sampleBytes += row.cells.reduce(0) { $0 + $1.utf8.count + 16 }
    if sample.count >= Self.sampleSize.rows || sampleBytes > Self.sampleSize.bytes {
      try beginTable()
    }
  }

  private func beginTable() throws {
    // The tables further down have no say in this one's layout.
    let firstData = sample.firstIndex { $0.looksLikeData } ?? sample.count
    let firstHeader = sample.firstIndex { $0.namesDates } ?? sample.count
    let next = sample[max(firstData, firstHeader)...].dropFirst().firstIndex {
      !$0.isComment && $0.beginsTable
    }
    let head = TableHead(Array(sample[..<(next ?? sample.count)]))
    var table = RowReader(head, file: file, delimiter: delimiter, meter: meter)
    for title in head.titles
    where !title.isComment && title.looksLikeData && WrittenMoment(title[0]) != nil {
      try table.skip(title, because: .aboveHeader)
    }
    self.table = table
    queue = head.rows + sample[(next ?? sample.count)...] + queue
    (sample, sampleBytes, isAfterBlank) = ([], 0, false)
  }

  private func read(_ row: Row) throws {
    let wasAfterBlank = isAfterBlank
    isAfterBlank = row.isBlank
    guard !isAfterBlank, !row.isComment, let layout = table?.layout else { return }
    let hasDigits = row.verbatim(layout.date).utf8.contains(where: \.isDigit)
    if layout.endsAtTitle, wasAfterBlank, row.isAllText, row.values.count == 1 {
      hasEnded = true
    } else if hasDigits || !row.isAllText || titles.count > 20 {
      try readHeldTitles()
      try table?.add(row)
    } else if row.headings == table?.headings {
      titles = []
    } else if row.beginsTable {
      try meter.countProblem()
      endTable()
      (sample, titles) = (titles + [row], [])
    } else {
      titles.append(row)
    }
  }

  private func readHeldTitles() throws {
    guard !titles.isEmpty else { return }
    for row in titles { try table?.add(row) }
    titles = []
  }

  private func endTable() {
    if let document = table?.document { documents.append(document) }
    table = nil
  }
}
