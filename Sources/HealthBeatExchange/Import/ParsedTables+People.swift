import HealthBeatModel
import Platform

extension [ParsedTable] {
  /// Takes the names of a workbook's sheets for people's, if two sheets have different names and
  /// weigh-ins from the same time. Sheets such as "Cut" and "Bulk" follow one another, and do not.
  /// Nor does a sheet that repeats another.
  mutating func namePeopleBySheet() {
    let sheets = indices.filter { index in
      self[index].sheet != nil && self[index].rows.contains { $0.weight != nil && $0.person == nil }
    }
    guard sheets.count > 1 else { return }
    let names = sheets.map { ColumnHeading(self[$0].sheet ?? "").possibleName }
    let periods = sheets.map { self[$0].period }
    let readings = sheets.map { self[$0].rows.compactMap(DatedWeight.init) }
    let readingSets = readings.map(Set.init)
    func isCopy(_ one: Int, of other: Int) -> Bool {
      (readings[one].prefix(2) + readings[one].suffix(2)).allSatisfy(readingSets[other].contains)
    }
    let isHousehold = sheets.indices.contains { one in
      sheets.indices.contains { other in
        guard names[one] != names[other], let first = periods[one], let second = periods[other],
          !isCopy(one, of: other), !isCopy(other, of: one)
        else {
          return false
        }
        // One sheet may start with the day on which the other ends.
        return first.lowerBound < second.upperBound && second.lowerBound < first.upperBound
          || first == second
      }
    }
    guard isHousehold else { return }
    for index in indices {
      guard let sheet = self[index].sheet else { continue }
      let name = ColumnHeading(sheet).possibleName ?? sheet
      for row in self[index].rows.indices where self[index].rows[row].person == nil {
        self[index].rows[row].person = name
      }
    }
  }
}

private struct DatedWeight: Hashable {
  let date: WrittenDate
  let millionths: Int

  init?(_ row: ParsedRow) {
    guard let weight = row.weight else { return nil }
    date = row.moment.date
    millionths = weight.millionths
  }
}

extension ParsedTable {
  /// The days from the earliest row to the latest, in the likeliest order of day and month.
  fileprivate var period: ClosedRange<LocalDate>? {
    let order = dateOrderEvidence.possibleOrders(usual: .dayFirst)[0]
    let days = rows.compactMap { $0.moment.date.approximateDate(in: order) }
    guard let first = days.min(), let last = days.max() else { return nil }
    return first...last
  }
}
