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
      let page = Viewport(
        size: try arguments.value("size", size) ?? Size(width: 1280, height: 720),
        scale: Double(try arguments.wholeNumber("scale", in: 1...4) ?? 1))
      let data = ChartData(try operations.verifiedDiary(), today: SystemClock.today)
      let period = try arguments.period(
        fallback: data.diary.history.days ?? data.today...data.today)
      let isWhole = !arguments.has("from") && !arguments.has("to")
      let days = isWhole ? data.days(for: .all, layers: Set(Layer.allCases)) : ClosedRange(period)
      try operations.exporter.save(format.bytes(of: data, days: days, on: page), to: path)
    }
  }
}

private func size(_ text: String) throws -> Size {
  let sides = text.lowercased().split { $0 == "x" || $0 == "×" }.map { Int($0) ?? 0 }
  guard sides.count == 2, sides.allSatisfy((200...4096).contains) else {
    throw Failure(badInput: tr("Give a width and a height from 200 to 4096, such as 1280x720."))
  }
  return Size(width: Double(sides[0]), height: Double(sides[1]))
}
