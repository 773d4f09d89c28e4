import HealthBeatModel
import Platform

/// A person's answers for one import. An answer applies only where a file leaves the matter open.
package struct ImportOptions: Sendable {
  package var unit: WrittenUnit?
  package var dateOrder: DateOrder?
  /// The year of the earliest date, in a table whose dates have none.
  package var firstYear: Int?
  /// Whether to leave out readings that are far from their neighbours.
  package var skipsUnusual = false
  /// The zone that times in UTC are converted to.
  package var zone: Zone
  /// Dates later than the day after this one are refused.
  package var today: LocalDate
  /// The unit to suggest if nothing in the files or the diary speaks for another.
  package var usualUnit = Conventions.current.weightUnit
  /// The order to suggest if a file's dates fit day first and month first equally well.
  package var usualDateOrder: DateOrder =
    Conventions.current.dateOrder == .monthFirst ? .monthFirst : .dayFirst

  package init(zone: Zone, today: LocalDate) {
    self.zone = zone
    self.today = today
  }
}
