import Platform

/// Turns the positions that readers have reached into one fraction for the whole import. Each
/// report throws if the import has been cancelled.
final class ReadingProgress {
  private let progress: WorkProgress
  private let fileCount: Int
  private var finishedFiles = 0
  /// How much of the current file's bytes has been read.
  private var fractionRead = 0.0
  /// What `fractionRead` was when `whileParsingWholeText` began. It is nil outside that call.
  private var fractionBeforeText: Double?

  init(fileCount: Int, reportingTo progress: WorkProgress) {
    self.fileCount = fileCount
    self.progress = progress
  }

  /// Reports how much of the current file has been read. Going back in it does not lower the
  /// result.
  func reportRead(fractionOfFile: Double) throws(WorkProgress.Cancelled) {
    fractionRead = max(fractionRead, fractionOfFile)
    try report(fractionOfFile: fractionBeforeText ?? fractionRead)
  }

  /// Runs work that first reads a text whole, which is quick, and then parses it, which is slow.
  /// Meanwhile the progress moves with `reportParsed`, and not with `reportRead`.
  func whileParsingWholeText<Value>(_ body: () throws -> Value) rethrows -> Value {
    fractionBeforeText = fractionRead
    defer { fractionBeforeText = nil }
    return try body()
  }

  func reportParsed(fractionOfText: Double) throws(WorkProgress.Cancelled) {
    let start = fractionBeforeText ?? fractionRead
    try report(fractionOfFile: start + (fractionRead - start) * fractionOfText)
  }

  func finishFile() {
    finishedFiles += 1
    fractionRead = 0
  }

  private func report(fractionOfFile: Double) throws(WorkProgress.Cancelled) {
    try progress.report((Double(finishedFiles) + fractionOfFile) / Double(fileCount))
  }
}
