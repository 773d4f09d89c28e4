import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// The text in the entry dialog's fields, and the weigh-in that it stands for.
struct EntryForm: Equatable {
  enum Field: CaseIterable { case weight, date, time, bodyFat, note }

  /// Says which field's text is not valid, and why.
  struct FieldError: Error, Equatable {
    let field: Field
    let reason: InputError
  }

  struct Texts: Equatable {
    var weight = ""
    var date = ""
    var time = ""
    var bodyFat = ""
    var note = ""
  }

  /// Stepping starts here when there is no weight to start from.
  private static let defaultKilograms = 70.0

  var texts: Texts
  private(set) var unit: WeightUnit
  /// Nil for a new weigh-in.
  let editedEntry: Entry?

  /// What the fields began with. A field that is left alone keeps its exact value, which may have
  /// more detail than its text shows, such as seconds.
  private var initialTexts: Texts
  private let initialMoment: Moment
  private let initialWeight: Weight?
  /// The last text that a step or a change of unit put in the weight field.
  private var generatedWeightText: String?

  /// A form for a new weigh-in, filled in with the last weight.
  init(addingTo diary: Diary, now: Moment) {
    self.init(editedEntry: nil, moment: now, weight: diary.history.last?.weight, unit: diary.unit)
  }

  init(editing entry: Entry, unit: WeightUnit) {
    self.init(editedEntry: entry, moment: entry.moment, weight: entry.weight, unit: unit)
  }

  private init(editedEntry: Entry?, moment: Moment, weight: Weight?, unit: WeightUnit) {
    self.editedEntry = editedEntry
    self.unit = unit
    initialMoment = moment
    initialWeight = weight
    initialTexts = Texts(
      weight: weight?.figure(in: unit).fieldText ?? "",
      date: moment.date.numericText,
      time: moment.time?.text ?? "",
      bodyFat: editedEntry?.weighIn.bodyFat?.number ?? "",
      note: editedEntry?.weighIn.note?.safeForLayout(.editing) ?? "")
    texts = initialTexts
  }

  var hasChanges: Bool { texts != initialTexts }

  // MARK: Changing the weight

  /// Moves on to the next unit. A weight that was filled in, stepped, or typed with its unit is
  /// converted. Bare digits that the user typed stay as they are, and now mean the new unit.
  mutating func switchUnit() {
    let weight = try? Weight(parsing: texts.weight, defaultUnit: unit)
    let units = WeightUnit.allCases
    let nextIndex = ((units.firstIndex(of: unit) ?? 0) + 1) % units.count
    unit = units[nextIndex]

    let convertedInitialText = initialWeight?.figure(in: unit).fieldText ?? ""
    let hasKnownUnit =
      texts.weight == generatedWeightText || texts.weight.contains(where: \.isLetter)
    if texts.weight == initialTexts.weight {
      texts.weight = convertedInitialText
    } else if let weight, hasKnownUnit {
      generateWeightText(weight.figure(in: unit))
    }
    initialTexts.weight = convertedInitialText
  }

  /// Moves the weight by a number of steps, unless that would take it out of range.
  mutating func step(by count: Int) {
    let next: Figure
    if let weight = (try? Weight(parsing: texts.weight, defaultUnit: unit)) ?? initialWeight {
      let figure = weight.figure(in: unit)
      next = figure.moved(bySteps: count * Self.placesPerStep(of: figure))
    } else {
      let wholeUnit = 1000
      next = Figure(kilograms: Self.defaultKilograms, in: unit, step: wholeUnit)
    }
    let isInRange = (try? Weight(thousandths: next.thousandths, of: unit)) != nil
    if isInRange { generateWeightText(next) }
  }

  /// A step is this many of the last place that is shown: 0.1 kg or 0.2 lb, and 10 g or 1 oz.
  private static func placesPerStep(of figure: Figure) -> Int {
    guard figure.isFine else { return figure.unit == .kilograms ? 1 : 2 }
    return figure.unit == .kilograms ? 10 : 1
  }

  private mutating func generateWeightText(_ figure: Figure) {
    texts.weight = figure.fieldText
    generatedWeightText = figure.fieldText
  }

  // MARK: Parsing

  /// Returns the weigh-in, or throws the error of the first field that is not valid.
  func weighIn(today: LocalDate, zone: Zone) throws(FieldError) -> WeighIn {
    let weight = try parse(.weight) { () throws(InputError) in
      if let editedEntry, texts.weight == initialTexts.weight { return editedEntry.weight }
      return try typedWeight()
    }
    let date = try parse(.date) { () throws(InputError) in
      if texts.date == initialTexts.date { return initialMoment.date }
      return try Moment(date: LocalDate(typed: texts.date, today: today)).checked(today: today).date
    }
    let time = try parse(.time) { () throws(InputError) -> LocalTime? in
      if texts.time == initialTexts.time { return initialMoment.time }
      return texts.time.trimmed.isEmpty ? nil : try LocalTime(typed: texts.time)
    }
    let bodyFat = try parse(.bodyFat) { () throws(InputError) in
      texts.bodyFat.trimmed.isEmpty ? nil : try BodyFat(parsing: texts.bodyFat)
    }
    let note = try parse(.note) { () throws(InputError) -> String? in
      if texts.note == initialTexts.note { return editedEntry?.weighIn.note }
      return try WeighIn.note(from: texts.note)
    }
    let moment = initialMoment.corrected(date: date, time: time, in: zone)
    return WeighIn(moment: moment, weight: weight, bodyFat: bodyFat, note: note)
  }

  /// After a baby's weight, a bare number that is far too large was probably meant as grams.
  private func typedWeight() throws(InputError) -> Weight {
    do {
      return try Weight(parsing: texts.weight, defaultUnit: unit)
    } catch {
      guard case .weightOutOfRange = error, let initialWeight,
        initialWeight.kilograms < Weight.smallBodyKilograms,
        let inGrams = try? Weight(parsing: texts.weight + " g")
      else { throw error }
      throw .weightOutOfRange(suggestion: inGrams)
    }
  }

  /// Runs `body`, and blames any error on `field`.
  private func parse<Value>(_ field: Field, _ body: () throws(InputError) -> Value)
    throws(FieldError) -> Value
  {
    do { return try body() } catch { throw FieldError(field: field, reason: error) }
  }
}
