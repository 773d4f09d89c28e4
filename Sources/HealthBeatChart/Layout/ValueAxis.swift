import HealthBeatModel
import Platform

extension Ruling {
  /// Level lines on round values, labelled to the right of the plot where `room` allows.
  static func values(
    of metric: Metric, in projection: Projection, page: Size, room: Rect,
    measuring: some TextMeasuring
  ) -> Ruling {
    let pixelsEach = projection.plot.height / projection.values.length / 1000
    let least = max(56, 2.5 * measuring.size(of: "0", style: .small).height)
    let steps = metric.roundSteps
    let step = steps.first { Double($0) * pixelsEach >= least } ?? steps[steps.count - 1]
    let lowest = Int((projection.value(atY: page.height) * 1000 / Double(step)).rounded(.down))
    let highest = Int((projection.value(atY: 0) * 1000 / Double(step)).rounded(.up))
    let marks = (lowest...highest).map { $0 * step }
    var ruling = Ruling(
      strong: marks.map { projection.y(ofValue: Double($0) / 1000) },
      divisions: step % 7 == 0 ? [2, 4, 7, 14] : [2, 4, 5, 10])
    ruling.labels = zip(marks, ruling.strong).filter { $0.0 >= 0 }.map { mark, y in
      let label = Label(
        metric.axisText(mark, hasDecimal: step < 1000), style: .small, measuring: measuring)
      return label.at(x: room.maxX - label.frame.width - 4, y: y - label.frame.height / 2)
    }
    .filter { room.contains($0.frame) }
    return ruling
  }
}

extension Metric {
  /// In thousandths. Every step in stones divides a stone, or is a number of them.
  fileprivate var roundSteps: [Int] {
    let tenths =
      self == .weight(.stones)
      ? [1, 2, 5, 10, 20, 70, 140, 280, 700, 1400, 2800, 7000, 14_000, 70_000]
      : [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000]
    return tenths.map { $0 * 100 }
  }

  /// The axis is as wide as this, whatever it shows, so that the plot holds still.
  var widestAxisText: String {
    axisText(
      self == .weight(.stones) ? 292_500 : self == .bodyFat ? 88_800 : 288_800, hasDecimal: true)
  }

  fileprivate func axisText(_ thousandths: Int, hasDecimal: Bool) -> String {
    func number(_ thousandths: Int) -> String {
      decimalText(
        thousandths: thousandths, decimals: hasDecimal ? 1 : 0,
        mark: Conventions.current.decimalMark)
    }
    guard self == .weight(.stones) else { return number(thousandths) }
    let (stones, pounds) = thousandths.quotientAndRemainder(dividingBy: 14_000)
    return pounds == 0 ? "\(stones) st" : "\(stones) st \(number(pounds))"
  }
}
