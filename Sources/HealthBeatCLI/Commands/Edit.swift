import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var edit: Command {
    Command(
      name: "edit", operands: "ID", operandCount: 1...1, summary: tr("Change an entry"),
      example: "edit 1f3a-09bc-11d2-77e0 --weight \"180 lb\" --note \"\"",
      options: [Option("weight", "WEIGHT", help: tr("The weight"))] + Option.entryFields + [.json]
    ) { arguments, operations in
      guard arguments.namesAField else {
        throw Failure(badInput: tr("Say what to change: --weight, --at, --note or --body-fat."))
      }
      let id = try arguments.entryID()
      let unit = try operations.unit()
      let weight = try arguments.value("weight") { try Weight(parsing: $0, defaultUnit: unit) }
      let edited = try operations.edit(id) { weighIn in
        if let weight { weighIn.weight = weight }
        try arguments.applyEntryFields(to: &weighIn)
      }
      try Terminal.print(id, edited, unit: unit, asJSON: arguments.has("json"))
    }
  }
}
