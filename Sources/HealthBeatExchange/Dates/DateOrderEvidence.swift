import HealthBeatModel
import Platform

/// What a file's dates say about the order of their day, month and year.
struct DateOrderEvidence: Sendable {
  /// How well the dates fit one order.
  private struct OrderScore: Sendable {
    /// How many of the dates do not exist in this order.
    var invalidCount = 0
    /// The days from each date to the next, added up. The right order keeps this small.
    var daysBetweenRows = 0
    var previousDate: LocalDate?

    mutating func add(_ date: LocalDate?) {
      guard let date else {
        invalidCount += 1
        return
      }
      daysBetweenRows += abs(date - (previousDate ?? date))
      previousDate = date
    }

    mutating func merge(_ other: OrderScore) {
      invalidCount += other.invalidCount
      daysBetweenRows += other.daysBetweenRows
    }
  }

  /// Day first or month first is ruled out if it gives more than this many times as many invalid
  /// dates as the other. So one mistyped date does not make the import ask for the order, and is
  /// reported as a problem with its row.
  private static let decisiveFactor = 10

  private var dayFirst = OrderScore()
  private var monthFirst = OrderScore()
  private var yearFirst = OrderScore()
  /// Whether any date differs between day first and month first. 01/01/2025 does not.
  private var orderMatters = false

  /// Takes a date into account, unless its order is plain from how it is written.
  mutating func add(_ written: WrittenDate) {
    guard written.order == nil else { return }
    let asDayFirst = written.approximateDate(in: .dayFirst)
    let asMonthFirst = written.approximateDate(in: .monthFirst)
    dayFirst.add(asDayFirst)
    monthFirst.add(asMonthFirst)
    yearFirst.add(written.approximateDate(in: .yearFirst))
    if asDayFirst != asMonthFirst { orderMatters = true }
  }

  /// Adds what another table of the same file says.
  mutating func merge(_ other: DateOrderEvidence) {
    dayFirst.merge(other.dayFirst)
    monthFirst.merge(other.monthFirst)
    yearFirst.merge(other.yearFirst)
    if other.orderMatters { orderMatters = true }
  }

  /// Returns the orders that the file may have, with the likeliest first. If there is only one,
  /// there is no need to ask. `usual` breaks a tie between day first and month first.
  func possibleOrders(usual: DateOrder) -> [DateOrder] {
    func rank(_ order: DateOrder) -> (Int, Int, Int) {
      (score(of: order).invalidCount, score(of: order).daysBetweenRows, order == usual ? 0 : 1)
    }
    let ranked = [DateOrder.dayFirst, .monthFirst].sorted { rank($0) < rank($1) }
    let best = score(of: ranked[0])
    let second = score(of: ranked[1])
    let isSettled = !orderMatters || second.invalidCount > best.invalidCount * Self.decisiveFactor
    let orders = isSettled ? [ranked[0]] : ranked
    // Nearly any date with a two-digit year can be read year first. That order is offered only if
    // it fits every date, and fits them better than the others do.
    let isYearFirstBetter =
      yearFirst.invalidCount == 0
      && (best.invalidCount > 0 || yearFirst.daysBetweenRows < best.daysBetweenRows)
    return isYearFirstBetter ? [.yearFirst] + orders : orders
  }

  private func score(of order: DateOrder) -> OrderScore {
    switch order {
    case .dayFirst: dayFirst
    case .monthFirst: monthFirst
    case .yearFirst: yearFirst
    }
  }
}
