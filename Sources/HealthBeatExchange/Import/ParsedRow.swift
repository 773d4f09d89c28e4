import HealthBeatModel

/// A row as its file writes it. It has a weight, body fat or a measurement, and may have them all.
struct ParsedRow: Sendable {
  /// What a row holds, in the diary's form.
  struct Values {
    var weight: Weight?
    var bodyFat: BodyFat?
    var measurements: [Measurement] = []
    /// Why some or all of the row's cells are left out.
    var problems: [ImportProblem] = []
  }

  let line: Int
  var moment: WrittenMoment
  var weight: WrittenWeight?
  var fat: WrittenFat?
  var measurements: [WrittenMeasurement] = []
  var note: String?
  /// Whose row it is, if the file says so: in a column of names, a heading or a sheet's name.
  var person: String?
  /// The entry's id, which only our own exports have.
  var id: EntryID?

  /// Checks and converts the row's values. One that is refused does not cost the row the others.
  /// `defaultUnit` applies to a weight for which the file states no unit.
  func values(defaultUnit: WrittenUnit, at moment: Moment) -> Values {
    var values = Values()
    let unit = weight?.unit ?? defaultUnit
    do {
      values.weight = try weight?.weight(defaultUnit: unit)
    } catch {
      values.problems.append(ImportProblem(error, in: weight?.text ?? ""))
    }
    if let fat, let bodyWeight = values.weight {
      do {
        values.bodyFat = try fat.bodyFat(of: bodyWeight, defaultUnit: unit)
      } catch {
        values.problems.append(ImportProblem(error, in: fat.text))
      }
    }
    if weight == nil, fat != nil { values.problems.append(.fatWithoutWeight) }
    if weight == nil, note != nil { values.problems.append(.noteWithoutWeight) }
    for written in measurements {
      do {
        values.measurements.append(
          try written.measurement(at: moment, beside: values.weight, defaultUnit: unit))
      } catch {
        values.problems.append(error)
      }
    }
    if values.weight != nil || !values.measurements.isEmpty, !values.problems.isEmpty {
      values.problems = values.problems.map(ImportProblem.cellLeftOut)
    }
    return values
  }
}
