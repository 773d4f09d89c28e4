import Platform

/// Holds one import to its limits, and reports its progress.
final class Meter {
  private let progress: WorkProgress
  private let fileCount: Int
  private var filesDone = 0
  private var furthest = 0.0
  private var bytes = 0
  private var rows = 0
  private var problems = 0

  init(fileCount: Int = 1, progress: WorkProgress = WorkProgress()) {
    (self.fileCount, self.progress) = (fileCount, progress)
  }

  /// Refuses at once what would pass the limit later.
  func expect(_ size: Int) throws(Problem) {
    guard size <= Limits.unpackedBytes - bytes else { throw .tooLarge("16 GB") }
  }

  func count(bytes count: Int, fractionOfFile: Double) throws {
    try expect(count)
    bytes += count
    furthest = max(furthest, (Double(filesDone) + fractionOfFile) / Double(fileCount))
    try progress.report(furthest)
  }

  func countRow() throws(Problem) {
    rows += 1
    guard rows <= Limits.weighIns else { throw .tooManyRows }
  }

  /// Unreadable rows and further headers are held in memory too, so they have the same limit.
  func countProblem() throws(Problem) {
    problems += 1
    guard problems <= Limits.weighIns else { throw .tooManyRows }
  }

  func finishFile() { filesDone += 1 }
}
