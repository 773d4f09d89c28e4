import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var `import`: Command {
    Command(
      name: "import", operands: "FILE…", operandCount: 1...Int.max,
      summary: tr("Add weigh-ins from other apps and spreadsheets"),
      example: "import weights.csv --unit lb --dry-run",
      options: [
        Option("unit", "kg|lb|st", help: tr("The unit, where a file states none")),
        Option("date-order", "dmy|mdy|ymd", help: tr("The order in dates such as 03/04/25")),
        Option("weight-column", "NAME|NUMBER", help: tr("The column of weights, counting from 1")),
        Option("skip-unusual", help: tr("Leave out readings that are far from their neighbours")),
        Option("dry-run", help: tr("Show what would happen, and change nothing")), .json,
      ]
    ) { arguments, operations in
      let options = try ImportOptions(arguments)
      let diary = try operations.verifiedDiary()
      var preview = try Terminal.showingProgress(tr("Reading…")) {
        try ImportFiles(reading: arguments.operands, progress: $0).preview(
          options, against: diary.history)
      }
      try preview.requireAnswers()
      try preview.requireReadableRows()
      let isDryRun = arguments.has("dry-run")
      if !isDryRun {
        preview = try Terminal.showingProgress(tr("Importing…")) { progress in
          try operations.importRows(of: preview, progress: progress).preview
        }
      }
      try Terminal.print(
        arguments.has("json")
          ? [preview.json.description]
          : preview.report(unit: diary.unit, options: options, isDryRun: isDryRun).map(
            \.withoutControlCharacters))
    }
  }
}

extension ImportOptions {
  fileprivate init(_ arguments: Arguments) throws {
    self.init(zone: .local, today: SystemClock.today)
    unit = try arguments.value("unit", WeightUnit.init(option:))
    dateOrder = try arguments.choice(
      "date-order", ["dmy": .dayFirst, "mdy": .monthFirst, "ymd": .yearFirst])
    weightColumn = arguments["weight-column"]
    skipsUnusual = arguments.has("skip-unusual")
  }
}
