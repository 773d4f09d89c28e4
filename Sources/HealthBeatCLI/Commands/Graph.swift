import HealthBeatChart
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

extension Command {
  static var graph: Command {
    Command(
      name: "graph", operands: "FILE", operandCount: 1...1,
      summary: tr("Save the graph as .png, .svg or .pdf"),
      example: "graph weight.png --from 2026-01-01 --size 1600x900",
      options: Option.period + [
        Option("series", "KIND", help: tr("What to draw, such as body-fat or waist")),
        Option("compare", "KIND", help: tr("A second series to lay over the first")),
        Option("size", "WxH", help: tr("The size in pixels (default: 1280x720)")),
        Option("scale", "N", help: tr("Device pixels to one pixel, from 1 to 4")),
      ]
    ) { arguments, operations in
      let path = arguments.operands[0]
      let format = try ChartFileFormat(forPath: path)
      let size = try arguments.value("size", parseSize) ?? Size(width: 1280, height: 720)
      let scale = try arguments.wholeNumber("scale", in: 1...4) ?? 1
      let viewport = Viewport(size: size, scale: Double(scale))

      let diary = try operations.verifiedDiary()
      let kinds = diary.seriesKinds
      let series = try arguments.value("series") { try seriesKind(named: $0, among: kinds) }
      let second = try arguments.value("compare") { try seriesKind(named: $0, among: kinds) }
      let data = ChartData(
        diary, series: series ?? kinds.first ?? .weight, second: second, today: SystemClock.today)
      let diaryDays = data.readingDates ?? data.today...data.today
      let period = try arguments.period(fallback: diaryDays)
      // With no period given, the picture shows what the window's "All" range does.
      let hasPeriod = arguments.has("from") || arguments.has("to")
      let days = hasPeriod ? ClosedRange(period) : data.days(for: .all, layers: Set(Layer.allCases))
      try operations.exporter.save(format.bytes(of: data, days: days, on: viewport), to: path)
    }
  }
}

/// Finds a series by its name or its title, whatever the case. The weight needs no reading.
private func seriesKind(named text: String, among kinds: [SeriesKind]) throws -> SeriesKind {
  let choices = kinds.isEmpty ? [.weight] : kinds
  let word = text.lowercased()
  let kind =
    choices.first { $0.name == text }
    ?? choices.first { $0.name.lowercased() == word || $0.title.lowercased() == word }
  guard let kind else {
    throw Failure(
      badInput: tr(
        "The diary has no such series. Choose one of: {words}.",
        choices.map(\.name).joined(separator: ", ")))
  }
  return kind
}

/// Parses a width and a height such as `1280x720`.
private func parseSize(_ text: String) throws -> Size {
  let allowedPixels = 200...4096
  let sides = text.lowercased().split { $0 == "x" || $0 == "×" }.map { Int($0) ?? 0 }
  guard sides.count == 2, sides.allSatisfy(allowedPixels.contains) else {
    throw Failure(badInput: tr("Give a width and a height from 200 to 4096, such as 1280x720."))
  }
  return Size(width: Double(sides[0]), height: Double(sides[1]))
}
