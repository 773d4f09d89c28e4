import HealthBeatModel
import HealthBeatStore
import Platform

extension Command {
  static var delete: Command {
    Command(
      name: "delete", operands: "ID", operandCount: 1...1, summary: tr("Delete an entry"),
      example: "delete 1f3a-09bc-11d2-77e0"
    ) { arguments, store in
      let (id, unit) = (try arguments.entryID(), try store.unit())
      let line = Terminal.line(id, try store.delete(id).value, unit: unit)
      try Terminal.print(tr("Deleted: {entry}", line))
    }
  }
}
