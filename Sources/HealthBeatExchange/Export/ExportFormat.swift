import HealthBeatModel
import Platform

/// A way to write a whole diary out. Importing a file in `csv` or `json` gives every entry back
/// unchanged.
package enum ExportFormat: String, CaseIterable, Sendable {
  case csv, json, table
  case openScale = "openscale"

  /// Chooses JSON for a name that ends in `.json`, and CSV for any other.
  package init(forPath path: String) { self = Files.suffix(of: path) == "json" ? .json : .csv }

  /// The usual ending of a file's name, without its dot.
  package var suffix: String { self == .json ? "json" : "csv" }

  package func write(_ diary: Diary, to output: Output) throws(FileError) {
    switch self {
    case .csv: try CSVExport.write(diary, to: output)
    case .json: try JSONExport.write(diary, to: output)
    case .table: try TableExport(diary).write(to: output)
    case .openScale: try OpenScaleExport.write(diary, to: output)
    }
  }
}
