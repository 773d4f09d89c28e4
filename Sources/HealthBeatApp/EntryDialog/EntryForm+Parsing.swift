import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

extension EntryForm {
  enum Field: Equatable {
    case weight, date, time, bodyFat, note
    /// The index is one of `measurements`.
    case measurement(Int)
  }

  /// Says which field's text is not valid, and why.
  struct FieldError: Error, Equatable {
    let field: Field
    let message: String
    /// The weight that a forgotten decimal mark or unit would explain.
    var suggestion: Weight?
  }

  /// Returns all that the form would save, or throws the error of the first field that is not valid.
  func draft(today: LocalDate, zone: Zone) throws(FieldError) -> EntryDraft {
    guard isWithoutWeight else {
      let weighIn = try weighIn(today: today, zone: zone)
      let edits = try measurementEdits(at: weighIn.moment)
      return EntryDraft(weighIn: weighIn, editedEntry: editedEntry, unit: unit, measurements: edits)
    }
    guard texts.bodyFat.trimmed.isEmpty else {
      throw FieldError(field: .weight, message: tr("Body fat needs a weight. Enter that too."))
    }
    let moment = try moment(today: today, zone: zone)
    let edits = try measurementEdits(at: moment)
    guard !edits.typed.isEmpty else {
      throw FieldError(field: .measurement(chosenIndex ?? 0), reason: .empty)
    }
    // With no weigh-in to hold it, the note becomes an event.
    let note = try parse(.note) { () -> DiaryEvent? in
      texts.note.trimmed.isEmpty ? nil : try DiaryEvent(.note, label: texts.note, at: moment)
    }
    return EntryDraft(unit: unit, measurements: edits, note: note)
  }

  /// Returns the weigh-in, or throws the error of the first of its fields that is not valid.
  func weighIn(today: LocalDate, zone: Zone) throws(FieldError) -> WeighIn {
    let weight: Weight
    do {
      weight = try typedWeight()
    } catch {
      throw FieldError(field: .weight, reason: error)
    }
    let moment = try moment(today: today, zone: zone)
    let bodyFat = try parse(.bodyFat) { () -> BodyFat? in
      if texts.bodyFat.trimmed.isEmpty { return hidesBodyFat ? editedEntry?.weighIn.bodyFat : nil }
      if texts.bodyFat == initialTexts.bodyFat { return editedEntry?.weighIn.bodyFat }
      return try BodyFat(parsing: texts.bodyFat)
    }
    let note = try parse(.note) { () -> String? in
      if texts.note == initialTexts.note { return editedEntry?.weighIn.note }
      return try WeighIn.note(from: texts.note)
    }
    return WeighIn(moment: moment, weight: weight, bodyFat: bodyFat, note: note)
  }

  private func moment(today: LocalDate, zone: Zone) throws(FieldError) -> Moment {
    let date = try parse(.date) { try momentInput.date(from: texts.date, today: today) }
    let time = try parse(.time) { try momentInput.time(from: texts.time) }
    return momentInput.initial.corrected(date: date, time: time, in: zone)
  }

  private func measurementEdits(at moment: Moment) throws(FieldError) -> MeasurementEdits {
    var typed: [Measurement] = []
    for (index, input) in measurements.enumerated() {
      let measurement = try parse(.measurement(index)) { try input.measurement(at: moment) }
      if let measurement { typed.append(measurement) }
    }
    return MeasurementEdits(from: measurements.compactMap(\.original), to: typed)
  }

  /// For a baby, a bare number that is far too large was probably meant as grams.
  private func typedWeight() throws(InputError) -> Weight {
    if let editedEntry, texts.weight == initialTexts.weight { return editedEntry.weight }
    do {
      return try Weight(parsing: texts.weight, defaultUnit: unit)
    } catch {
      guard case .weightOutOfRange = error, mayMeanGrams,
        let inGrams = try? Weight(parsing: texts.weight + " g")
      else { throw error }
      throw .weightOutOfRange(suggestion: inGrams)
    }
  }

  /// Runs `body`, and blames any error on `field`.
  private func parse<Value>(_ field: Field, _ body: () throws -> Value) throws(FieldError) -> Value
  {
    do {
      return try body()
    } catch {
      throw FieldError(field: field, message: error.explanationInForm)
    }
  }
}

extension EntryForm.FieldError {
  init(field: EntryForm.Field, reason: InputError) {
    self.init(field: field, message: reason.explanationInForm)
    if case .weightOutOfRange(let weight) = reason { suggestion = weight }
  }
}
