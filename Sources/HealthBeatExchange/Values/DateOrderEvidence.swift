import HealthBeatModel
import Platform

/// What a file's dates say about their order of day, month and year.
struct DateOrderEvidence: Sendable {
  private struct Fit: Sendable {
    var misfits = 0
    /// The days from each date to the next, summed. The right order keeps this small.
    var travel = 0
    var previous: LocalDate?
  }

  private var fits = [Fit](repeating: Fit(), count: DateOrder.allCases.count)
  private var count = 0
  /// Whether the order makes any difference. It makes none to 01/01/2025.
  private var matters = false

  mutating func add(_ written: WrittenDate) {
    guard written.order == nil else { return }
    count += 1
    for (index, order) in DateOrder.allCases.enumerated() {
      guard let date = written.roughDate(in: order) else {
        fits[index].misfits += 1
        continue
      }
      fits[index].travel += abs(date - (fits[index].previous ?? date))
      fits[index].previous = date
    }
    matters = matters || written.roughDate(in: .dayFirst) != written.roughDate(in: .monthFirst)
  }

  /// Adds what another table of the same file says.
  mutating func add(_ other: DateOrderEvidence) {
    for index in fits.indices {
      fits[index].misfits += other.fits[index].misfits
      fits[index].travel += other.fits[index].travel
    }
    (count, matters) = (count + other.count, matters || other.matters)
  }

  /// The orders that the file may have, the likeliest first. With one, there is no need to ask.
  func possibleOrders(usual: DateOrder) -> [DateOrder] {
    let ranked = [DateOrder.dayFirst, .monthFirst].sorted {
      (self[$0].misfits, self[$0].travel, $0 == usual ? 0 : 1)
        < (self[$1].misfits, self[$1].travel, $1 == usual ? 0 : 1)
    }
    let (best, other) = (self[ranked[0]], self[ranked[1]])
    // A rare slip does not put the order in doubt. It is reported as its row's problem.
    let isSettled = !matters || other.misfits > best.misfits * 10
    let orders = isSettled ? [ranked[0]] : ranked
    // Nearly any date with a short year can be read year first, so that needs more in its favour.
    let yearFirst = self[.yearFirst]
    let isYearFirstBetter =
      yearFirst.misfits == 0 && (best.misfits > 0 || yearFirst.travel < best.travel)
    return count > 0 && isYearFirstBetter ? [.yearFirst] + orders : orders
  }

  private subscript(order: DateOrder) -> Fit { fits[DateOrder.allCases.firstIndex(of: order) ?? 0] }
}
