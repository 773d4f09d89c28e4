import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var move: Command {
    Command(
      name: "move", operands: "ID NAME", operandCount: 2...2,
      summary: tr("Move a weigh-in and its measurements to another person"),
      example: "move 1f3a-09bc-11d2-77e0 Alex"
    ) { arguments, operations in
      let id = try arguments.entryID()
      let person = try operations.household.person(named: arguments.operands[1])
      let other = operations.household.operations(for: person.id)
      try operations.move(id, to: other)
      for warning in other.saveWarnings { Terminal.warn(warning.message) }
      try Terminal.print(
        tr("Moved to {name}. “{command}” takes it back.", person.label, operations.command("undo")))
    }
  }
}
