import Platform

/// What was found in the files of one import. Reading them is slow, and is done again only for
/// other `ReadingOptions`. Making a preview of them is quick, and is done for each other answer.
package struct ImportFiles: Sendable {
  private(set) var tables: [ParsedTable] = []
  /// The files, members and sheets that were left out.
  private(set) var skipped: [FileProblem] = []
  /// The tables whose columns a person can choose, including those in which no weights were found.
  package private(set) var outlines: [TableOutline] = []

  /// Reads some files. Throws if a file cannot be read or passes a limit, if no file has anything
  /// like a table in it, and if the options name a column that no table has.
  package init(
    reading paths: [String], options: ReadingOptions = ReadingOptions(),
    progress: WorkProgress = WorkProgress()
  ) throws {
    let paths = paths.withoutRepeats()
    let context = ImportContext(fileCount: paths.count, options: options, progress: progress)
    for path in paths {
      try read(path, context: context) { try $0.read(path: path) }
      context.progress.finishFile()
    }
    try requireTables(for: options.columns)
  }

  /// Reads a file that is in memory and is not a zip.
  package init(bytes: [UInt8], name: String, options: ReadingOptions = ReadingOptions()) throws {
    try read(name, context: ImportContext(options: options)) {
      try $0.readPlainFile(ByteStream(bytes), name: name)
    }
    try requireTables(for: options.columns)
  }

  /// Whether there are tables, but none in which both dates and values were found.
  package var needsColumnsChosen: Bool {
    !outlines.isEmpty
      && tables.allSatisfy {
        $0.rows.isEmpty && $0.outline?.columns.contains { $0.role == .date } == false
      }
  }

  private mutating func read(
    _ file: String, context: ImportContext, with body: (inout FileReader) throws -> Void
  ) throws {
    var reader = FileReader(context: context)
    try attributingProblems(to: file) { try body(&reader) }
    tables += reader.tables
    skipped += reader.skipped
    outlines += reader.outlines
    if reader.tables.isEmpty, reader.skipped.isEmpty {
      skipped.append(FileProblem(.noWeights, in: file))
    }
  }

  private func requireTables(for choices: [ColumnChoice]) throws {
    if tables.isEmpty, outlines.isEmpty, let firstProblem = skipped.first { throw firstProblem }
    for choice in choices where !choice.isForOneTable && !outlines.isEmpty {
      let isFound = outlines.contains { outline in
        !choice.indices(among: outline.columns.map { ColumnHeading($0.heading) }).isEmpty
      }
      guard !isFound else { continue }
      let likely = choice.role == .weight ? tables.flatMap(\.weightCandidates) : []
      throw UnknownColumn(
        name: choice.column, choices: likely.isEmpty ? outlines.flatMap(\.columns) : likely)
    }
  }
}

extension Array where Element: Hashable {
  /// Returns the first of each set of equal elements, in the same order.
  func withoutRepeats() -> [Element] {
    var seen = Set<Element>()
    return filter { seen.insert($0).inserted }
  }
}
