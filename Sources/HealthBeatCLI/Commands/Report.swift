import HealthBeatChart
import HealthBeatModel
import HealthBeatOperations
import Platform

extension Command {
  static var report: Command {
    Command(
      name: "report", operands: "FILE.pdf", operandCount: 1...1,
      summary: tr("Save a report for a doctor, by default of the last year"),
      example: "report weight.pdf --from 2026-01-01",
      options: Option.period + [
        Option("name", "TEXT", help: tr("A name to print under the title")),
        Option("no-body-fat", help: tr("Leave body fat out")),
        Option("no-notes", help: tr("Leave the notes out")),
      ]
    ) { arguments, operations in
      let path = arguments.operands[0]
      guard Files.suffix(of: path) == "pdf" else {
        throw Failure(badInput: tr("The name “{file}” must end in .pdf.", Files.name(of: path)))
      }
      let diary = try operations.verifiedDiary()
      let today = SystemClock.today
      let lastDay = try arguments.date("to") ?? today
      let lastYear = ReportFigures.defaultPeriod(of: diary, until: lastDay)
      // With --from alone, the report runs until today.
      let period = try arguments.period(fallback: arguments.has("from") ? today...today : lastYear)
      let options = ReportOptions(
        name: arguments["name"] ?? diary.settings.profile.name?.text ?? "",
        includesBodyFat: !arguments.has("no-body-fat"),
        includesNotes: !arguments.has("no-notes"))
      let report = try Report(of: diary, period: period, options: options, today: today)
      try operations.exporter.save(report.pdf(), to: path)
    }
  }
}
