import HealthBeatModel
import HealthBeatWording
import Platform

/// The goal on the chart: a band between two heights, or a line where they are equal.
package struct GoalMark: Equatable, Sendable {
  package let top: Double
  package let bottom: Double
  /// If false, only the label is drawn. It is at the nearest edge, with an arrow towards the goal.
  package let isInView: Bool
  /// Nil if there is no room for it.
  package let label: ChartLabel?
}

extension LabelPlacer {
  mutating func mark(for goal: Goal, of data: ChartData, in projection: Projection) -> GoalMark {
    let top = projection.y(ofValue: data.value(kilograms: goal.high.kilograms))
    let bottom = projection.y(ofValue: data.value(kilograms: goal.low.kilograms))
    let isBelowView = top > area.maxY
    let isAboveView = bottom < area.y
    let text =
      data.calmMode.showsFigures ? tr("Goal {value}", goal.text(in: data.diary.unit)) : tr("Goal")

    let label: ChartLabel?
    if isBelowView {
      label = place(text + " ↓", besideY: area.maxY, sides: [.above], prefersRight: true)
    } else if isAboveView {
      label = place(text + " ↑", besideY: area.y, sides: [.below], prefersRight: true)
    } else {
      // A band whose top is out of view is labelled at its bottom.
      let y = top < area.y ? min(bottom, area.maxY) : top
      label = place(text, besideY: y, sides: [.below, .above], prefersRight: true)
    }
    return GoalMark(top: top, bottom: bottom, isInView: !isBelowView && !isAboveView, label: label)
  }
}
