/// A run of doses of one medicine at one amount.
package struct DosePeriod: Equatable, Sendable {
  /// A gap of up to this many days between doses is never a pause.
  private static let longestGap = 14

  /// The medicine and the amount are spelled as in this dose.
  package let first: Saved<DiaryEvent>
  /// From the first dose to the last.
  package private(set) var days: ClosedRange<LocalDate>
  package private(set) var doseCount = 1

  package var medicine: String { first.value.label }
  package var amount: String? { first.value.amount }

  /// Groups the doses among some events, which must be oldest first. A new amount starts a new
  /// period, and so does a pause. The periods are in the order of their first doses.
  package static func periods(of events: some Sequence<Saved<DiaryEvent>>) -> [DosePeriod] {
    let doses = events.filter { $0.value.kind == .dose }
    let byMedicine = Dictionary(grouping: doses) { $0.value.label.lowercased() }
    return byMedicine.values.flatMap(periods(ofOneMedicine:)).sorted {
      ($0.first.value.moment.sortKey, $0.first.id.bits)
        < ($1.first.value.moment.sortKey, $1.first.id.bits)
    }
  }

  private static func periods(ofOneMedicine doses: [Saved<DiaryEvent>]) -> [DosePeriod] {
    let spacing = Spacing(dates: Set(doses.map(\.value.date)).sorted())
    let datesAfterPauses = Set(
      spacing.dates.indices.filter { spacing.isPause(before: $0, longerThan: longestGap) }
        .map { spacing.dates[$0] })

    var periods: [DosePeriod] = []
    for dose in doses {
      let date = dose.value.date
      let lastDay = dose.value.until ?? date
      guard var period = periods.last, isSameAmount(period.amount, dose.value.amount),
        date <= period.days.upperBound || !datesAfterPauses.contains(date)
      else {
        periods.append(DosePeriod(first: dose, days: date...lastDay))
        continue
      }
      period.days = period.days.lowerBound...max(period.days.upperBound, lastDay)
      period.doseCount += 1
      periods[periods.count - 1] = period
    }
    return periods
  }

  /// Case, spaces and the decimal mark do not matter, so `2,5mg` is the same amount as `2.5 mg`.
  private static func isSameAmount(_ first: String?, _ second: String?) -> Bool {
    func spelling(of amount: String?) -> [Character] {
      (amount ?? "").lowercased().filter { !$0.isWhitespace }.map { $0 == "," ? "." : $0 }
    }
    return first == second || spelling(of: first) == spelling(of: second)
  }
}
