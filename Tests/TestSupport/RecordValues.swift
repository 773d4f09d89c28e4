import HealthBeatModel

/// A measurement of a built-in kind, from text such as `"waist"` and `"36 in"`.
package func measurement(_ kind: String, _ value: String, on date: String = "2026-03-01") throws
  -> Measurement
{
  guard let kind = MeasurementKind(builtIn: kind) else { throw RecordError.noSuchKind(kind) }
  return try Measurement(
    kind, parsing: value, defaultUnit: kind.metricUnit, at: Moment(date: day(date)))
}

/// A note without a weigh-in.
package func noteEvent(_ text: String, on date: String = "2026-03-01") throws -> DiaryEvent {
  try DiaryEvent(.note, label: text, at: Moment(date: day(date)))
}
