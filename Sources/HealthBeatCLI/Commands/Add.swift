import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var add: Command {
    Command(
      name: "add", operands: "WEIGHT", operandCount: 1...4, summary: tr("Log a weigh-in"),
      example: "add 81.4 --at 2026-03-01T07:30 --note \"After the holidays\"",
      options: Option.entryFields + [.json]
    ) { arguments, operations in
      // A weight such as 12 st 11 lb may be typed without quotes, as up to four words.
      let text = arguments.operands.joined(separator: " ")
      let unit = try operations.unit()
      let weight = try explaining("“\(text)”") { try Weight(parsing: text, defaultUnit: unit) }
      var weighIn = WeighIn(moment: SystemClock.now, weight: weight)
      try arguments.applyEntryFields(to: &weighIn)
      let id = try operations.add(weighIn)
      try Terminal.print(id, weighIn, unit: unit, asJSON: arguments.has("json"))
    }
  }
}
