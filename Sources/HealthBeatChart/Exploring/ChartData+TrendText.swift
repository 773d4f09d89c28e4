import HealthBeatModel
import HealthBeatWording
import Platform

extension ChartData {
  /// Returns text such as "Trend −1.2 kg", or "Trend falling" if figures are hidden.
  func text(of change: TrendChange) -> String {
    if calmMode.showsFigures {
      return tr("Trend {value}", change.figure(in: diary.unit).signedText)
    }
    return TrendDirection(change).phrase
  }

  /// Returns text such as "−0.3 kg a week". It is nil for under a week, or if figures are hidden.
  func weeklyText(of change: TrendChange) -> String? {
    calmMode.showsFigures ? change.weeklyFigure(in: diary.unit)?.weeklyText : nil
  }
}
