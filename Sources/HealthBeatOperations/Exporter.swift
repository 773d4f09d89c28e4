import HealthBeatExchange
import HealthBeatModel
import HealthBeatStore
import Platform

/// Writes exports, graphs and reports, but refuses to overwrite a file that the diary needs. It
/// does not open the diary, so any thread may use it.
package struct Exporter: Sendable {
  private let files: DiaryFiles

  package init(diaryFolder: String) { files = DiaryFiles(folder: diaryFolder) }

  package func export(_ diary: Diary, as format: ExportFormat, to path: String) throws {
    try files.checkTargetOfExport(path)
    try Output.replacing(path) { try format.write(diary, to: $0) }
  }

  /// Saves a finished graph or report.
  package func save(_ bytes: [UInt8], to path: String) throws {
    try files.checkTargetOfExport(path)
    try Files.write(bytes, to: path)
  }
}
