import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var list: Command {
    Command(
      name: "list", summary: tr("List entries, oldest first"),
      example: "list --from 2026-01-01 --json",
      options: Option.period + [.json]
    ) { arguments, operations in
      let period = try arguments.period()
      let diary = try operations.verifiedDiary()
      let entries = diary.history[period].lazy
      if arguments.has("json") {
        try Terminal.print(array: entries.map { JSON($0.id, $0.weighIn) })
      } else {
        try Terminal.print(entries.map { Terminal.line($0.id, $0.weighIn, unit: diary.unit) })
      }
    }
  }
}
