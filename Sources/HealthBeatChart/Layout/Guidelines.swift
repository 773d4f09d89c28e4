import HealthBeatModel
import HealthBeatWording
import Platform

/// A level line across the page, with its label.
package struct Guideline: Equatable, Sendable {
  package let y: Double
  /// None on a page too small for it.
  package let label: Label?
}

/// The goal: a line, or a band between two.
package struct GoalMark: Equatable, Sendable {
  package let top: Double
  package let bottom: Double
  /// False where the goal lies off the page. Its label then waits at the edge, with an arrow.
  package let isOnPage: Bool
  package let label: Label?
}

/// Finds each label a place that is on the page, clear of other labels, and over little data.
struct LabelPlacer<Measuring: TextMeasuring> {
  enum Side { case above, below }

  let room: Rect
  let measuring: Measuring
  /// Points that a label had better not hide.
  let data: [Point]
  private(set) var taken: [Rect] = []

  /// Tries the given sides of the line at both ends of the plot, and then further from the line.
  mutating func place(_ text: String, by y: Double, sides: [Side], prefersEnd: Bool = false)
    -> Label?
  {
    let label = Label(text, style: .smallStrong, measuring: measuring)
    let (width, height) = (label.frame.width, label.frame.height)
    let columns =
      prefersEnd ? [room.maxX - width - 1, room.x + 1] : [room.x + 1, room.maxX - width - 1]
    for distance in 0..<4 {
      let gap = 5 + Double(distance) * (height + 1)
      let free = columns.flatMap { x in
        sides.map { label.at(x: x, y: $0 == .above ? y - gap - height : y + gap + 1) }
      }
      .filter { candidate in
        room.contains(candidate.frame) && !taken.contains(where: candidate.frame.overlaps)
      }
      guard let best = free.min(by: { hidden(by: $0) < hidden(by: $1) }) else { continue }
      taken.append(best.frame)
      return best
    }
    return nil
  }

  private func hidden(by label: Label) -> Int {
    let frame = label.frame.expanded(by: 3)
    return data.count { frame.contains($0) }
  }
}

extension LabelPlacer {
  /// Max, Average and Min, or one line where all are the same.
  mutating func guidelines(
    for data: ChartData, extremes: (lowest: Int, highest: Int, mean: Double),
    in projection: Projection
  ) -> [Guideline] {
    let (low, high) = (
      data.readings.values[extremes.lowest], data.readings.values[extremes.highest]
    )
    let highText = data.metric.text(of: data.entry(at: extremes.highest))
    func guideline(_ value: Double, _ text: String, _ sides: [Side]) -> Guideline {
      let y = projection.y(ofValue: value)
      return Guideline(y: y, label: place(text, by: y, sides: sides))
    }
    guard low < high else {
      let text =
        data.metric == .bodyFat ? tr("Body fat {value}", highText) : tr("Weight {value}", highText)
      return [guideline(high, text, [.above, .below])]
    }
    let max = guideline(high, tr("Max {value}", highText), [.above])
    let min = guideline(
      low, tr("Min {value}", data.metric.text(of: data.entry(at: extremes.lowest))), [.below])
    let average = guideline(
      extremes.mean, tr("Average {value}", data.metric.text(extremes.mean)), [.above, .below])
    return [max, average, min]
  }

  mutating func mark(for goal: Goal, of data: ChartData, in projection: Projection) -> GoalMark {
    let top = projection.y(ofValue: data.metric.value(kilograms: goal.high.kilograms))
    let bottom = projection.y(ofValue: data.metric.value(kilograms: goal.low.kilograms))
    let text = tr("Goal {value}", goal.text(in: data.diary.unit))
    let label =
      if top > room.maxY {
        place(text + " ↓", by: room.maxY, sides: [.above], prefersEnd: true)
      } else if bottom < room.y {
        place(text + " ↑", by: room.y, sides: [.below], prefersEnd: true)
      } else {
        place(
          text, by: top < room.y ? min(bottom, room.maxY) : top, sides: [.below, .above],
          prefersEnd: true)
      }
    return GoalMark(
      top: top, bottom: bottom, isOnPage: top <= room.maxY && bottom >= room.y, label: label)
  }
}
