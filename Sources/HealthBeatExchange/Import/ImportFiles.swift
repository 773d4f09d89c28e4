import Platform

/// What was found in the files of one import. Reading them is slow, and is done once. Making a
/// preview of them is quick, and is done again whenever the person changes an answer.
package struct ImportFiles: Sendable {
  let tables: [ParsedTable]
  /// The files, members and sheets that were left out.
  let skipped: [FileProblem]

  /// Reads some files. `encoding` applies to tables and JSON, and is detected if it is nil. Throws
  /// if a file cannot be read or passes a limit, and if no file has any weights.
  package init(
    reading paths: [String], encoding: TextEncoding? = nil, progress: WorkProgress = WorkProgress()
  ) throws {
    let paths = paths.withoutRepeats()
    let context = ImportContext(fileCount: paths.count, encoding: encoding, progress: progress)
    var tables: [ParsedTable] = []
    var skipped: [FileProblem] = []
    for path in paths {
      var reader = FileReader(context: context)
      try attributingProblems(to: path) { try reader.read(path: path) }
      tables += reader.tables
      skipped += reader.skipped
      if reader.tables.isEmpty, reader.skipped.isEmpty {
        skipped.append(FileProblem(.noWeights, in: path))
      }
      context.progress.finishFile()
    }
    if tables.isEmpty, let firstProblem = skipped.first { throw firstProblem }
    self.tables = tables
    self.skipped = skipped
  }

  /// Reads a file that is in memory and is not a zip.
  package init(bytes: [UInt8], name: String, encoding: TextEncoding? = nil) throws {
    var reader = FileReader(context: ImportContext(encoding: encoding))
    try attributingProblems(to: name) { try reader.readPlainFile(ByteStream(bytes), name: name) }
    guard !reader.tables.isEmpty else {
      throw reader.skipped.first ?? FileProblem(.noWeights, in: name)
    }
    tables = reader.tables
    skipped = reader.skipped
  }
}

extension Array where Element: Hashable {
  /// Returns the first of each set of equal elements, in the same order.
  func withoutRepeats() -> [Element] {
    var seen = Set<Element>()
    return filter { seen.insert($0).inserted }
  }
}
