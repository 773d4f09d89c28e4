import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var delete: Command {
    Command(
      name: "delete", operands: "ID", operandCount: 1...1, summary: tr("Delete an entry"),
      example: "delete 1f3a-09bc-11d2-77e0"
    ) { arguments, operations in
      let id = try arguments.entryID()
      let unit = try operations.unit()
      let deleted = try operations.delete(id).value
      try Terminal.print(tr("Deleted: {entry}", Terminal.line(id, deleted, unit: unit)))
    }
  }
}
