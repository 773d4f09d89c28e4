import HealthBeatModel
import HealthBeatStore
import Platform

var exchangeCommands: [Command] { [.import, .export] }

extension Command {
  static var `import`: Command {
    Command(
      name: "import", operands: "FILE", operandCount: 1...1,
      summary: tr("Add weigh-ins from other apps and spreadsheets"), example: "import weights.csv"
    ) { arguments, store in
      let lines = String(decoding: try Files.read(arguments.operands[0]), as: UTF8.self)
        .split(whereSeparator: \.isNewline)
      let unit = try choose(
        String(lines.first ?? ""),
        from: ["date,weight (kg)": WeightUnit.kilograms, "date,weight (lb)": .pounds])
      let rows = try lines.dropFirst().map { line in
        let when = line.prefix { $0 != "," }
        let moment = try Moment(iso: String(when))
        let weight = try Weight(parsing: String(line.dropFirst(when.count + 1)), defaultUnit: unit)
        return (EntryID(importing: weight, at: moment), WeighIn(moment: moment, weight: weight))
      }
      let added = try store.addImported { _ in rows }.value
      try Terminal.print(trn("Added {count} weigh-in.", "Added {count} weigh-ins.", added))
    }
  }
}
