import HealthBeatModel
import Platform

/// A way to write a whole diary out. Importing a file in either format gives every entry back
/// unchanged.
package enum ExportFormat: String, CaseIterable, Sendable {
  case csv, json

  /// Chooses JSON for a name that ends in `.json`, and CSV for any other.
  package init(forPath path: String) { self = Files.suffix(of: path) == "json" ? .json : .csv }

  package func write(_ diary: Diary, to output: Output) throws(FileError) {
    switch self {
    case .csv: try CSVExport.write(diary, to: output)
    case .json: try JSONExport.write(diary, to: output)
    }
  }
}
