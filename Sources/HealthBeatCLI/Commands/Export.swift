import HealthBeatExchange
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var export: Command {
    Command(
      name: "export", operands: "[FILE]", operandCount: 0...1,
      summary: tr("Write every entry as CSV or JSON"), example: "export weights.csv",
      options: [
        Option(
          "format", "csv|json|table|openscale", help: tr("By default, the file’s ending decides"))
      ]
    ) { arguments, operations in
      let path = arguments.operands.first
      let namedFormat = try arguments.choice(
        "format",
        ["csv": ExportFormat.csv, "json": .json, "table": .table, "openscale": .openScale])
      let format = namedFormat ?? ExportFormat(forPath: path ?? "")
      let diary = try operations.verifiedDiary()
      if let path {
        try operations.exporter.export(diary, as: format, to: path)
      } else {
        try Output.standard { try format.write(diary, to: $0) }
      }
    }
  }
}
