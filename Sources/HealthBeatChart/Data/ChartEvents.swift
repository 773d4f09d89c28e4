import HealthBeatModel
import HealthBeatWording

/// A diary's doses, notes and phases, prepared for the chart. An "index" is a position among all
/// the diary's events.
struct ChartEvents: Sendable {
  /// A day on which a medicine was started, or its amount was changed.
  struct AmountChange: Sendable {
    /// The dose.
    let index: Int
    /// What its label may say, longest first.
    let texts: [String]
  }

  struct Phase: Sendable {
    let index: Int
    let days: ClosedRange<Double>
    /// The row at the top of the chart that names it. Phases that overlap are in different rows.
    /// It is nil if every row is taken.
    let row: Int?
  }

  private static let mostPhaseRows = 3
  private static let longestLabel = 60

  private let all: [Saved<DiaryEvent>]
  private(set) var doseIndices: [Int] = []
  private(set) var noteIndices: [Int] = []
  private(set) var amountChanges: [AmountChange] = []
  private(set) var phases: [Phase] = []
  private(set) var phaseRowCount = 0

  init(_ events: [Saved<DiaryEvent>], today: LocalDate) {
    all = events
    doseIndices = events.indices.filter { events[$0].value.kind == .dose }
    noteIndices = events.indices.filter { events[$0].value.kind == .note }
    addAmountChanges()
    addPhases(today: today)
  }

  subscript(index: Int) -> DiaryEvent { all[index].value }

  func day(at index: Int) -> Double { self[index].moment.dayWithFraction }

  /// Returns those of `indices` whose events lie in a period.
  func indices(_ indices: [Int], in days: ClosedRange<Double>) -> ArraySlice<Int> {
    let start = indices.partitionPoint { day(at: $0) >= days.lowerBound }
    return indices[start..<indices.partitionPoint { day(at: $0) >= days.upperBound }]
  }

  /// Returns the other events of the same kind on an event's day, whose marks its own may cover.
  func companions(of index: Int) -> [DiaryEvent] {
    let event = self[index]
    let ofKind = event.kind == .dose ? doseIndices : noteIndices
    return indices(ofKind, in: ClosedRange(event.date...event.date))
      .filter { $0 != index }.map { self[$0] }
  }

  /// Returns the dates, widened to take in the events that are at most `reach` days outside them.
  func widening(_ dates: ClosedRange<LocalDate>, reach: Int) -> ClosedRange<LocalDate> {
    let start = all.partitionPoint { $0.value.date >= dates.lowerBound - reach }
    let end = all.partitionPoint { $0.value.date > dates.upperBound + reach }
    guard start < end else { return dates }
    return min(dates.lowerBound, self[start].date)...max(dates.upperBound, self[end - 1].date)
  }

  /// With a single medicine, only the first label names it.
  private mutating func addAmountChanges() {
    let periods = DosePeriod.periods(of: all)
    let hasOneMedicine = Set(periods.map { $0.medicine.lowercased() }).count == 1
    let indexByID = Dictionary(doseIndices.map { (all[$0].id, $0) }) { first, _ in first }
    let periodsByDay = Dictionary(grouping: periods, by: \.days.lowerBound)
    for (_, periods) in periodsByDay.sorted(by: { $0.key < $1.key }) {
      guard let index = indexByID[periods[0].first.id] else { continue }
      let titles = periods.map(\.title)
      let amounts = periods.map { $0.amount ?? $0.medicine }
      let namesMedicine = !hasOneMedicine || amountChanges.isEmpty
      let texts = (namesMedicine ? [titles, amounts] : [amounts]).map {
        $0.joined(separator: ", ").oneLineExcerpt(length: Self.longestLabel)
      }
      amountChanges.append(AmountChange(index: index, texts: texts))
    }
  }

  private mutating func addPhases(today: LocalDate) {
    var rowEnds = [Double](repeating: -.infinity, count: Self.mostPhaseRows)
    for index in all.indices where self[index].kind == .phase {
      let days = ClosedRange(self[index].days(today: today))
      let row = rowEnds.firstIndex { $0 <= days.lowerBound }
      if let row {
        rowEnds[row] = days.upperBound
        phaseRowCount = max(phaseRowCount, row + 1)
      }
      phases.append(Phase(index: index, days: days, row: row))
    }
  }
}
