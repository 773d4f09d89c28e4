import HealthBeatModel
import TestSupport

@testable import HealthBeatChart

/// Every character is 7 by 15 pixels at scale 1.
struct Monospace: TextMeasuring {
  var scale = 1.0

  func size(of text: String, style: TextStyle) -> Size {
    Size(
      width: min(style.wrapWidth ?? .infinity, 7 * scale * Double(text.count)), height: 15 * scale)
  }
}

func chartData(
  _ weights: [Double?], unit: WeightUnit = .kilograms, goal: String? = nil, daysLater: Int = 0
) throws -> ChartData {
  let history = try dailyHistory(from: "2016-01-01", weights)
  return ChartData(
    try diary(history, unit: unit, goal: goal),
    today: day("2016-01-01") + (weights.count - 1 + daysLater))
}

func layout(
  _ data: ChartData, _ range: ChartRange = .all, width: Double = 800, height: Double = 600,
  scale: Double = 1,
  textScale: Double = 1, layers: Set<Layer> = Set(Layer.allCases)
) -> ChartLayout {
  ChartLayout(
    data, days: data.days(for: range, layers: layers), layers: layers,
    on: Viewport(size: Size(width: width, height: height), scale: scale),
    measuring: Monospace(scale: textScale))
}

extension ChartLayout {
  var guidelineTexts: [String?] { guidelines.map(\.label?.text) }

  var labels: [ChartLabel] {
    let optional = guidelines.map(\.label) + [goal?.label] + events.phases.map(\.label)
    let axes = timeGrid.labels + valueGrid.labels + (second?.axisLabels ?? [])
    return axes + events.amountLabels + optional.compactMap { $0 }
  }
}
