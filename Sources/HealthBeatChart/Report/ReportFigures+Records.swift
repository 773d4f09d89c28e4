import HealthBeatModel
import HealthBeatWording
import Platform

// The parts of the report that come from measurements and events.
extension ReportFigures {
  /// The words above one series' small chart.
  package struct SeriesSummary: Equatable, Sendable {
    package let kind: SeriesKind
    /// Such as `−3.5 cm`. Nil for a single reading.
    package let change: String?
    /// Where the change runs from and to, and then the latest reading.
    package let lines: [String]
  }

  /// Summarises each series but the weight that has a reading in the period. A single reading of
  /// body fat needs no chart, because the first page gives it.
  static func seriesSummaries(
    of diary: Diary, period: ClosedRange<LocalDate>, options: ReportOptions
  ) -> [SeriesSummary] {
    diary.seriesKinds.compactMap { kind in
      let isOfBodyFat = SeriesKind.ofBodyFat.contains(kind)
      guard kind != .weight, options.includesBodyFat || !isOfBodyFat else { return nil }
      let series = Series(kind, of: diary)
      let readings = series.indices(on: period)
      guard readings.count >= (isOfBodyFat ? 2 : 1) else { return nil }
      return summary(of: series, readings: ClosedRange(readings))
    }
  }

  /// The change runs from the first of the readings to the last, as the chart does.
  private static func summary(of series: Series, readings: ClosedRange<Int>) -> SeriesSummary {
    let first = readings.lowerBound
    let last = readings.upperBound
    let latest = tr("Latest {value} on {date}", series.text(at: last), series.date(at: last).text)
    let readingsLine = "\(series.kind.readingsText(count: readings.count)) · \(latest)"
    if let change = series.change(over: series.date(at: first)...series.date(at: last)) {
      let parts = [series.startAndEndText(of: change), series.paceText(of: change)]
      return SeriesSummary(
        kind: series.kind, change: series.differenceText(of: change),
        lines: [parts.compactMap { $0 }.joined(separator: " · "), readingsLine])
    }
    guard first < last else {
      return SeriesSummary(kind: series.kind, change: nil, lines: [readingsLine])
    }
    return SeriesSummary(
      kind: series.kind, change: series.differenceText(from: first, to: last),
      lines: [
        tr("From {start} to {end}", series.text(at: first), series.text(at: last)), readingsLine,
      ]
    )
  }

  /// Lists the period's doses as periods at each amount.
  static func doseItems(of diary: Diary, period: ClosedRange<LocalDate>) -> [ListItem] {
    let events = diary.records.events.filter {
      period.overlaps($0.value.days(today: $0.value.date))
    }
    return DosePeriod.periods(of: events).map {
      ListItem(caption: $0.days.periodText, text: "\($0.title) · \($0.countText)")
    }
  }

  /// Lists the phases that reach into the period, with the weight's change if there are weigh-ins.
  static func phaseItems(of diary: Diary, period: ClosedRange<LocalDate>, today: LocalDate)
    -> [ListItem]
  {
    let phases = diary.records.events.map(\.value).filter {
      $0.kind == .phase && period.overlaps($0.days(today: today))
    }
    guard !phases.isEmpty else { return [] }
    let weight = Series(.weight, of: diary)
    return phases.map { phase in
      var lines = [phase.label]
      if !weight.line.isEmpty {
        let lastDay = min(today, period.upperBound)
        lines += PhaseText(phase, in: weight, calmMode: .off, today: lastDay).comparisonLines
      }
      return ListItem(caption: phase.phaseDatesText, text: lines.joined(separator: "\n"))
    }
  }

  /// Lists the weigh-ins' notes and the notes of their own together, oldest first.
  static func noteItems(of diary: Diary, period: ClosedRange<LocalDate>) -> [ListItem] {
    var notes: [(day: Double, item: ListItem)] = diary.history[period].compactMap { entry in
      guard let text = entry.weighIn.note else { return nil }
      let caption = "\(entry.date.text) · \(entry.weight.text(in: diary.unit))"
      return (entry.moment.dayWithFraction, ListItem(caption: caption, text: text))
    }
    for event in diary.records.events.lazy.map(\.value) where event.kind == .note {
      let days = event.days(today: event.date)
      guard period.overlaps(days) else { continue }
      notes.append(
        (event.moment.dayWithFraction, ListItem(caption: days.periodText, text: event.label)))
    }
    return notes.sorted { $0.day < $1.day }.map(\.item)
  }
}
