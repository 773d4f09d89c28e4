import HealthBeatChart
import HealthBeatModel
import HealthBeatOperations
import Platform

extension Command {
  static var graph: Command {
    Command(
      name: "graph", operands: "FILE", operandCount: 1...1,
      summary: tr("Save the graph as .png, .svg or .pdf"),
      example: "graph weight.png --from 2026-01-01 --size 1600x900",
      options: Option.period + [
        Option("size", "WxH", help: tr("The size in pixels (default: 1280x720)")),
        Option("scale", "N", help: tr("Device pixels to one pixel, from 1 to 4")),
      ]
    ) { arguments, operations in
      let path = arguments.operands[0]
      let format = try ChartFileFormat(forPath: path)
      let size = try arguments.value("size", parseSize) ?? Size(width: 1280, height: 720)
      let scale = try arguments.wholeNumber("scale", in: 1...4) ?? 1
      let viewport = Viewport(size: size, scale: Double(scale))

      let data = ChartData(try operations.verifiedDiary(), today: SystemClock.today)
      let diaryDays = data.diary.history.days ?? data.today...data.today
      let period = try arguments.period(fallback: diaryDays)
      // With no period given, the picture shows what the window's "All" range does.
      let hasPeriod = arguments.has("from") || arguments.has("to")
      let days = hasPeriod ? ClosedRange(period) : data.days(for: .all, layers: Set(Layer.allCases))
      try operations.exporter.save(format.bytes(of: data, days: days, on: viewport), to: path)
    }
  }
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
