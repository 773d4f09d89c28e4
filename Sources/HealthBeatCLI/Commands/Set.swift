import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var set: Command {
    Command(
      name: "set", operands: "KEY VALUE", operandCount: 2...20,
      summary: tr(
        "Change a setting: unit, height, goal, goal-start, goal-date, trend, calm, reminder, dose-reminder, sync-folder or backup-folder"
      ),
      example: "set goal \"74 kg..76 kg\""
    ) { arguments, operations in
      let setting = try Setting(named: arguments.operands[0])
      let text = arguments.operands.dropFirst().joined(separator: " ")
      try explaining("“\(text)”") {
        try setting.write(text.lowercased() == "none" ? nil : text, operations)
      }
      try Terminal.print(table: try setting.rows(in: operations))
    }
  }

  static var get: Command {
    Command(
      name: "get", operands: "[KEY]", operandCount: 0...1, summary: tr("Show one setting, or all"),
      example: "get unit"
    ) { arguments, operations in
      try operations.verify()
      if let name = arguments.operands.first {
        try Terminal.print(try Setting(named: name).read(operations) ?? "none")
      } else {
        try Terminal.print(
          table: try Setting.all.flatMap { try $0.rows(in: operations) })
      }
    }
  }
}

extension Setting {
  /// The name beside each line of the value.
  fileprivate func rows(in operations: DiaryOperations) throws -> [[String]] {
    (try read(operations) ?? "none").split(separator: "\n").map { [name, String($0)] }
  }
}
