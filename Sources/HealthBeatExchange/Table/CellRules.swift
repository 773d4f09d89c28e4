import HealthBeatModel
import Platform

/// How the cells of a table are read. The defaults suit a home-made table. An app's format changes
/// them where the app does something that its files do not state.
struct CellRules: Sendable {
  /// A kind of row that holds no weigh-in, but sets the unit of the rows after it.
  struct UnitRow: Sendable {
    /// The text of the first cell, by which such a row is recognised.
    let firstCell: String
    let unit: @Sendable (TableRow) -> WrittenUnit?
  }

  /// The order of dates such as 03/04/25. If it is nil, the dates themselves must show it.
  var dateOrder: DateOrder?
  /// Whether times with no zone are in UTC. An offset column then gives the local time's offset.
  var timesAreUTC = false
  /// The time that the app writes for a weigh-in that has only a date.
  var timeMeaningNone: String?
  /// The unit to suggest if the file states none, for an app that is known to prefer one.
  var usualUnit: WeightUnit?
  /// Whether body fat below 1 is a fraction, so that 0.215 is 21.5%.
  var fatMayBeFraction = true
  /// Whether a row without a weight belongs to a weigh-in of the same day and about the same time.
  var joinsRows = true
  /// A watch takes the pulse all day long, which has no place in a weight diary.
  var keepsPulse = true
  /// Weights are rounded to a multiple of this many millionths of their unit.
  var weightRoundingMillionths = 1
  /// Whether the weigh-ins end at the first line of text that follows a blank line.
  var endsAtNextTitle = false
  var unitRow: UnitRow?
  /// Turns a note's cell into the note, or into nil if the cell stands for none.
  var noteText: @Sendable (String) -> String? = { $0.stripped.isPlaceholder ? nil : $0.stripped }
}
