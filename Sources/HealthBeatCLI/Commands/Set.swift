import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var set: Command {
    Command(
      name: "set", operands: "KEY VALUE", operandCount: 2...9,
      summary: tr(
        "Change a setting: unit, height, goal, goal-start, goal-date, trend, calm, sync-folder or backup-folder"
      ),
      example: "set goal \"74 kg..76 kg\""
    ) { arguments, operations in
      let setting = try Setting(named: arguments.operands[0])
      let text = arguments.operands.dropFirst().joined(separator: " ")
      try explaining("“\(text)”") {
        try setting.write(text.lowercased() == "none" ? nil : text, operations)
      }
      try Terminal.print(table: [[setting.name, try setting.read(operations) ?? "none"]])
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
          table: try Setting.all.map { [$0.name, try $0.read(operations) ?? "none"] })
      }
    }
  }
}
