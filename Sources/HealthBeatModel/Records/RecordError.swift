/// Why a measurement, a kind or an event was refused.
package enum RecordError: Error, Hashable, Sendable {
  case input(InputError)
  /// The word that was typed for the unit, and the kind that has no such unit.
  case wrongUnit(String, MeasurementKind)
  /// The kind, and the unit that the value was typed in.
  case outOfRange(MeasurementKind, MeasurementUnit)
  /// A number such as `10,000`, which could be ten or ten thousand.
  case thousandsSeparator
  case nameMissing
  /// The name for an own kind belongs to another kind, or to a series such as BMI.
  case nameTaken(String)
  case noSuchKind(String)
  case labelMissing(DiaryEvent.Kind)
  case tooLong(limit: Int)
  case endsBeforeStart
}
