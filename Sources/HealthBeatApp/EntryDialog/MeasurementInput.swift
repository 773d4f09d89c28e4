import HealthBeatModel
import HealthBeatWording
import Platform

/// The text in one measurement's field of the entry dialog, and what it stands for.
struct MeasurementInput: Equatable {
  let kind: MeasurementKind
  /// The unit of a number that is typed without one.
  let unit: MeasurementUnit
  /// Nil unless a measurement is being edited.
  let original: Saved<Measurement>?
  var text: String
  /// Whether the field stands for a value that calm mode keeps it from showing. Left empty, it then
  /// keeps that value.
  private(set) var hidesValue: Bool
  private let initialText: String

  init(adding kind: MeasurementKind, to diary: Diary) {
    self.kind = kind
    unit = diary.records.unit(of: kind, beside: diary.unit)
    original = nil
    text = ""
    initialText = ""
    hidesValue = false
  }

  init(editing measurement: Saved<Measurement>, showsReadings: Bool) {
    kind = measurement.value.kind
    unit = measurement.value.unit
    original = measurement
    text = showsReadings ? measurement.value.number : ""
    initialText = text
    hidesValue = !showsReadings
  }

  /// Such as `Waist (cm)`.
  var title: String { unit.text.isEmpty ? kind.title : "\(kind.title) (\(unit.text))" }

  /// Whether saving would leave no measurement for this field.
  var isEmpty: Bool { text.trimmed.isEmpty && !hidesValue }

  var hasChanges: Bool { text != initialText || (original != nil && isEmpty) }

  mutating func remove() {
    text = ""
    hidesValue = false
  }

  /// Returns nil for an empty field.
  func measurement(at moment: Moment) throws(RecordError) -> Measurement? {
    if isEmpty { return nil }
    if var kept = original?.value, text == initialText || text.trimmed.isEmpty {
      kept.moment = moment
      return kept
    }
    return try Measurement(
      kind, parsing: text, defaultUnit: unit, at: moment, weighIn: original?.value.weighIn,
      decimalMark: Conventions.current.decimalMark)
  }
}
