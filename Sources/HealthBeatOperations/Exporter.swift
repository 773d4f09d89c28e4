import HealthBeatChart
import HealthBeatExchange
import HealthBeatModel
import HealthBeatStore
import Platform

/// Writes exports, graphs and reports, and never over a file that the diary needs. It does not
/// open the diary, so any thread may use it.
package struct Exporter: Sendable {
  let diaryFolder: String

  package init(diaryFolder: String) { self.diaryFolder = diaryFolder }

  package func export(_ diary: Diary, as format: ExportFormat, to path: String) throws {
    try checkTarget(path)
    try Output.replacing(path) { try format.write(diary, to: $0) }
  }

  /// Saves a finished graph or report.
  package func save(_ bytes: [UInt8], to path: String) throws {
    try checkTarget(path)
    try Files.write(bytes, to: path)
  }

  private func checkTarget(_ path: String) throws {
    guard Files.resolved(path) != Files.resolved(diaryFolder + "/diary.sqlite") else {
      throw Failure(badInput: tr("“{file}” is the diary itself. Choose another name.", path))
    }
  }
}
