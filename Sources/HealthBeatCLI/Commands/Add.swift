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
      let (text, unit) = (arguments.operands.joined(separator: " "), try operations.unit())
      let weight = try explaining("“\(text)”") { try Weight(parsing: text, defaultUnit: unit) }
      var weighIn = WeighIn(moment: SystemClock.now, weight: weight)
      try arguments.applyEntryFields(to: &weighIn)
      try Terminal.print(
        try operations.add(weighIn), weighIn, unit: unit, asJSON: arguments.has("json"))
    }
  }
}
