import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

extension Command {
  static var list: Command {
    let search = Option(
      "search", "TEXT", help: tr("Only entries whose note has this text, in any case or accents"))
    return Command(
      name: "list", summary: tr("List entries, oldest first"),
      example: "list --from 2026-01-01 --json",
      options: Option.period + [search, .json]
    ) { arguments, operations in
      let period = try arguments.period()
      let query = try arguments.value("search") { text in
        guard let query = NoteQuery(text) else {
          throw Failure(badInput: tr("Give some text to look for."))
        }
        return query
      }
      let diary = try operations.verifiedDiary()
      let inPeriod = diary.history[period]
      let positions =
        query.map { NoteIndex(inPeriod).positions(matching: $0) } ?? Array(0..<inPeriod.count)
      let entries = positions.lazy.map { inPeriod[inPeriod.startIndex + $0] }
      if arguments.has("json") {
        try Terminal.print(array: entries.map { JSON($0.id, $0.weighIn) })
      } else {
        try Terminal.print(entries.map { Terminal.line($0.id, $0.weighIn, unit: diary.unit) })
      }
    }
  }
}
