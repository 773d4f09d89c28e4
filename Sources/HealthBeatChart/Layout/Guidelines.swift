import HealthBeatModel
import Platform

/// A dashed horizontal line at the highest, the average or the lowest value in view.
package struct Guideline: Equatable, Sendable {
  package let y: Double
  /// Nil if there is no room for it.
  package let label: ChartLabel?
}

extension LabelPlacer {
  /// Returns Max, Average and Min in that order, or a single line if they are all the same.
  mutating func guidelines(
    for summary: TimeSeries.Summary, of data: ChartData, in projection: Projection
  ) -> [Guideline] {
    func guideline(at value: Double, _ text: String, sides: [Side]) -> Guideline {
      let y = projection.y(ofValue: value)
      return Guideline(y: y, label: place(text, besideY: y, sides: sides))
    }
    let metric = data.metric
    let lowest = data.weighIns.values[summary.lowestIndex]
    let highest = data.weighIns.values[summary.highestIndex]
    let lowestText = metric.text(of: data.entry(at: summary.lowestIndex))
    let highestText = metric.text(of: data.entry(at: summary.highestIndex))
    guard lowest < highest else {
      let text =
        metric == .bodyFat ? tr("Body fat {value}", highestText) : tr("Weight {value}", highestText)
      return [guideline(at: highest, text, sides: [.above, .below])]
    }
    // The average is placed last, because its label may go on either side of its line.
    let maximum = guideline(at: highest, tr("Max {value}", highestText), sides: [.above])
    let minimum = guideline(at: lowest, tr("Min {value}", lowestText), sides: [.below])
    let averageText = tr("Average {value}", metric.text(summary.mean))
    let average = guideline(at: summary.mean, averageText, sides: [.above, .below])
    return [maximum, average, minimum]
  }
}
