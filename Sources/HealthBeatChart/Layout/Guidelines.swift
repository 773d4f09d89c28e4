import HealthBeatModel
import HealthBeatWording
import Platform

/// A dashed horizontal line at the highest, the average or the lowest of some readings.
package struct Guideline: Equatable, Sendable {
  package let y: Double
  /// From its left end to its right.
  package let span: ClosedRange<Double>
  /// Nil if there is no room for it.
  package let label: ChartLabel?
}

/// The labels of the three guidelines.
struct GuidelineTexts {
  let highest: String
  let average: String
  let lowest: String

  init(_ summary: TimeSeries.Summary, of series: Series) {
    highest = tr("Max {value}", series.text(at: summary.highestIndex))
    average = tr("Average {value}", series.text(of: summary.mean))
    lowest = tr("Min {value}", series.text(at: summary.lowestIndex))
  }
}

extension LabelPlacer {
  /// Returns Max, Average and Min in that order, or a single line if they are all the same. A line
  /// that would be out of view is left out.
  mutating func guidelines(
    for summary: TimeSeries.Summary, of series: Series, across span: ClosedRange<Double>,
    in projection: Projection
  ) -> [Guideline] {
    func guideline(at value: Double, _ text: String, sides: [Side]) -> Guideline? {
      let y = projection.y(ofValue: value)
      guard (area.y...area.maxY).contains(y) else { return nil }
      return Guideline(y: y, span: span, label: place(text, besideY: y, within: span, sides: sides))
    }
    let lowest = series.values[summary.lowestIndex]
    let highest = series.values[summary.highestIndex]
    guard lowest < highest else {
      let text = series.kind.text(with: series.text(at: summary.highestIndex))
      return [guideline(at: highest, text, sides: [.above, .below])].compactMap { $0 }
    }
    // The average is placed last, because its label may go on either side of its line.
    let texts = GuidelineTexts(summary, of: series)
    let maximum = guideline(at: highest, texts.highest, sides: [.above])
    let minimum = guideline(at: lowest, texts.lowest, sides: [.below])
    let average = guideline(at: summary.mean, texts.average, sides: [.above, .below])
    return [maximum, average, minimum].compactMap { $0 }
  }
}
