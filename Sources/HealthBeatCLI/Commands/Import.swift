import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import Platform

extension Command {
  static var `import`: Command {
    Command(
      name: "import", operands: "FILE…", operandCount: 1...Int.max,
      summary: tr("Add weigh-ins from other apps and spreadsheets"),
      example: "import weights.csv --unit lb --dry-run",
      options: [
        Option("unit", "kg|lb|st|g", help: tr("The unit, where a file states none")),
        Option("date-order", "dmy|mdy|ymd", help: tr("The order in dates such as 03/04/25")),
        Option("weight-column", "NAME|NUMBER", help: tr("The column of weights, counting from 1")),
        Option(
          "column", "ROLE=NAME|NUMBER", isRepeatable: true,
          help: tr("What a column holds, such as date, weight, note or waist")),
        Option(
          "first-year", "YEAR", help: tr("The year of the earliest date, where dates have none")),
        Option("encoding", "NAME", help: tr("The text encoding, such as windows-1251")),
        Option(
          "only", "NAME", isRepeatable: true, help: tr("Whose rows to take from a household’s file")
        ),
        Option("skip-unusual", help: tr("Leave out readings that are far from their neighbours")),
        Option("dry-run", help: tr("Show what would happen, and change nothing")),
        .json,
      ]
    ) { arguments, operations in
      let options = try ImportOptions(arguments)
      let diary = try operations.verifiedDiary()
      let reading = try ReadingOptions(arguments, ownKinds: diary.records.allKinds.filter(\.isOwn))
      var preview = try Terminal.showingProgress(tr("Reading…")) { progress in
        let files = try ImportFiles(
          reading: arguments.operands, options: reading, progress: progress)
        try files.requireColumns()
        return try files.preview(options, against: diary.history, records: diary.records)
      }
      let names = try arguments.values("only") { $0 }
      try preview.requireAnswers(picksPeople: !names.isEmpty)
      preview = try preview.only(named: names, into: diary)
      try preview.requireReadableRows()

      let isDryRun = arguments.has("dry-run")
      if !isDryRun {
        preview = try Terminal.showingProgress(tr("Importing…")) { progress in
          try operations.importRows(of: preview, progress: progress).preview
        }
      }
      if arguments.has("json") {
        try Terminal.print(preview.json.description)
      } else {
        let lines = preview.reportLines(unit: diary.unit, options: options, isDryRun: isDryRun)
        try Terminal.print(lines.map(\.withoutControlCharacters))
      }
    }
  }
}

extension ImportOptions {
  fileprivate init(_ arguments: Arguments) throws {
    self.init(zone: .local, today: SystemClock.today)
    unit = try arguments.value("unit", WrittenUnit.init(option:))
    dateOrder = try arguments.choice(
      "date-order", ["dmy": .dayFirst, "mdy": .monthFirst, "ymd": .yearFirst])
    firstYear = try arguments.wholeNumber("first-year", in: LocalDate.earliest.year...today.year)
    skipsUnusual = arguments.has("skip-unusual")
  }
}
