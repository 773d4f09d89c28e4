import HealthBeatExchange
import HealthBeatStore
import Platform

extension Command {
  static var export: Command {
    Command(
      name: "export", operands: "[FILE]", operandCount: 0...1,
      summary: tr("Write every entry as CSV or JSON"), example: "export weights.csv",
      options: [Option("format", "csv|json", help: tr("By default, the file’s ending decides"))]
    ) { arguments, store in
      let path = arguments.operands.first
      let format =
        try arguments.choice("format", ["csv": ExportFormat.csv, "json": .json])
        ?? ExportFormat(forPath: path ?? "")
      let diary = try store.verifiedDiary()
      guard let path else { return try Output.standard { try format.write(diary, to: $0) } }
      guard Files.resolved(path) != Files.resolved(store.path) else {
        throw Failure(badInput: tr("“{file}” is the diary itself. Choose another name.", path))
      }
      try Output.replacing(path) { try format.write(diary, to: $0) }
    }
  }
}
