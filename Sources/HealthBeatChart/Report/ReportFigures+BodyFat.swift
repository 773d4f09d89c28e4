import HealthBeatModel
import HealthBeatWording
import Platform

extension ReportFigures {
  /// Gives the last reading of body fat, and the first to compare it with. Returns nil if none of
  /// the entries has one.
  static func bodyFatLine(of entries: some Sequence<Entry>) -> String? {
    let readings = entries.compactMap { entry in
      entry.weighIn.bodyFat.map { (bodyFat: $0, date: entry.date) }
    }
    guard let first = readings.first, let last = readings.last else { return nil }
    guard first.date != last.date else {
      return tr("Body fat {value} on {date}", last.bodyFat.text, last.date.text)
    }
    return tr(
      "Body fat {value} on {date}, from {firstValue} on {firstDate}", last.bodyFat.text,
      last.date.text, first.bodyFat.text, first.date.text)
  }

  /// The mean body fat to a tenth of a percent, or nil if none of the entries has a reading.
  static func meanBodyFatText(of entries: some Sequence<Entry>) -> String? {
    let percentages = entries.compactMap { $0.weighIn.bodyFat?.percent }
    guard !percentages.isEmpty else { return nil }
    let mean = percentages.reduce(0, +) / Double(percentages.count)
    return tr("{number}%", mean.tenthsText)
  }
}
