import HealthBeatModel
import Platform

/// What was found in some files. Reading them is slow and done once; a preview is quick, and can
/// be made again whenever an answer changes.
package struct ImportFiles: Sendable {
  let documents: [Document]
  let skipped: [SkippedRow]

  /// Fails where a file cannot be read or passes a limit, and where none has any weights.
  package init(reading paths: [String], progress: WorkProgress = WorkProgress()) throws {
    let meter = Meter(fileCount: paths.count, progress: progress)
    var (documents, skipped, seen) = ([Document](), [SkippedRow](), Set<String>())
    for path in paths where seen.insert(path).inserted {
      var reader = FileReader(meter: meter)
      try naming(path) { try reader.read(path: path) }
      documents += reader.documents
      skipped += reader.skipped
      if reader.documents.isEmpty, reader.skipped.isEmpty {
        skipped.append(SkippedRow(path, .noWeights))
      }
      meter.finishFile()
    }
    try self.init(documents: documents, skipped: skipped)
  }

  /// Reads a file that is in memory and is not an archive.
  package init(bytes: [UInt8], name: String) throws {
    var reader = FileReader(meter: Meter())
    try naming(name) { try reader.read(ByteStream(bytes), name: name) }
    let skipped = reader.documents.isEmpty ? [SkippedRow(name, .noWeights)] : reader.skipped
    try self.init(documents: reader.documents, skipped: skipped)
  }

  private init(documents: [Document], skipped: [SkippedRow]) throws {
    guard !documents.isEmpty else {
      throw skipped.first?.failure ?? Failure(badInput: Problem.noWeights.reason)
    }
    (self.documents, self.skipped) = (documents, skipped)
  }

  /// What importing would do. Open questions are given their likeliest answers. Fails only when
  /// cancelled, and for a weight column that is not on offer.
  package func preview(
    _ options: ImportOptions, against history: History, progress: WorkProgress = WorkProgress()
  ) throws -> ImportPreview {
    let answers = try Answers(documents, options: options, history: history)
    var (candidates, skipped, ignored) = ([Candidate](), skipped, [String]())
    var fileNumbers: [String: Int] = [:]
    let total = documents.reduce(1) { $0 + $1.readings.count }
    for (document, answer) in zip(documents, answers.byDocument) {
      let file = fileNumbers[document.file] ?? fileNumbers.count
      fileNumbers[document.file] = file
      var (found, problems) = ([Candidate](), document.problems)
      for (index, cell) in answer.series.cells.enumerated() {
        if index % 4096 == 0 {
          try progress.report(Double(candidates.count + index) / Double(total))
        }
        let reading = document.readings[index]
        do throws(Problem) {
          if let row = try Candidate(reading, cell, file: file, answer: answer, options: options) {
            found.append(row)
          }
        } catch {
          problems.append(error.at(line: reading.line))
        }
      }
      candidates += found.inFilesOwnOrder()
      skipped += problems.sorted { $0.line ?? 0 < $1.line ?? 0 }.map {
        SkippedRow(document.file, $0)
      }
      ignored += document.spareColumns.filter { $0 != answer.series.column }.map(\.title)
    }
    candidates.sort { $0.row.weighIn.moment.sortKey < $1.row.weighIn.moment.sortKey }
    try progress.report(1)
    return ImportPreview(
      sources: documents.map { ImportSource(file: $0.file, app: $0.app) }.unique(),
      skipped: skipped, ignoredColumns: ignored.unique(),
      settings: documents.lazy.compactMap(\.settings).first ?? Settings(),
      questions: answers.questions,
      selection: Selection(candidates, against: history, skipsUnusual: options.skipsUnusual))
  }
}

extension [Candidate] {
  /// Oldest first, so that rows which share a moment stay in the order in which they were made.
  fileprivate func inFilesOwnOrder() -> [Candidate] {
    let direction = zip(self, dropFirst()).reduce(0) {
      $0 + ($1.1.row.weighIn.moment.sortKey - $1.0.row.weighIn.moment.sortKey).signum()
    }
    return direction < 0 ? reversed() : self
  }
}

extension Array where Element: Hashable {
  /// Without repeats, in the same order.
  func unique() -> [Element] {
    var seen = Set<Element>()
    return filter { seen.insert($0).inserted }
  }
}
