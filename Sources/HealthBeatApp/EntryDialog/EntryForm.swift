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
  /// The time field's text for as long as the user has not typed a time.
  private var automaticTimeText: String
  /// Where stepping starts when the weight field began empty.
  private var kilogramsToStepFrom = defaultKilograms

  /// A form for a new weigh-in, filled in with the last weight unless calm mode hides that.
  init(addingTo diary: Diary, now: Moment) {
    let showsReadings = diary.settings.calmMode.showsReadings
    self.init(
      editedEntry: nil, moment: now, weight: showsReadings ? diary.history.last?.weight : nil,
      bodyFat: nil, unit: diary.unit)
    if diary.showsTrendFigures, let trend = diary.trend.days.last?.trendKilograms {
      kilogramsToStepFrom = trend
    }
  }

  /// Without `showsReadings` the weight and the body fat start empty, and stay as they are unless
  /// something is typed in their place.
  init(editing entry: Entry, unit: WeightUnit, showsReadings: Bool = true) {
    self.init(
      editedEntry: entry, moment: entry.moment, weight: showsReadings ? entry.weight : nil,
      bodyFat: showsReadings ? entry.weighIn.bodyFat : nil, unit: unit)
  }

  private init(
    editedEntry: Entry?, moment: Moment, weight: Weight?, bodyFat: BodyFat?, unit: WeightUnit
  ) {
    self.editedEntry = editedEntry
    self.unit = unit
    initialMoment = moment
    initialWeight = weight
    initialTexts = Texts(
      weight: weight?.figure(in: unit).fieldText ?? "",
      date: moment.date.numericText,
      time: moment.time?.text ?? "",
      bodyFat: bodyFat?.number ?? "",
      note: editedEntry?.weighIn.note?.safeForLayout(.editing) ?? "")
    texts = initialTexts
    automaticTimeText = initialTexts.time
  }

  var hasChanges: Bool { texts != initialTexts }

  /// Whether cancelling would lose words that were typed into the note.
  var hasTypedNote: Bool { texts.note != initialTexts.note && !texts.note.trimmed.isEmpty }

  /// Whether the edited entry has a weight, or a body fat, that its field does not show.
  var hidesWeight: Bool { editedEntry != nil && initialWeight == nil }
  var hidesBodyFat: Bool { editedEntry?.weighIn.bodyFat != nil && initialTexts.bodyFat.isEmpty }

  // MARK: Changing the date

  /// The present time is true only of today. So a new weigh-in loses it when it is given another
  /// date, and gets it back with today's. A time that the user typed stays.
  mutating func fitTimeToDate(today: LocalDate) {
    guard editedEntry == nil, texts.time == automaticTimeText,
      let date = try? date(today: today)
    else { return }
    automaticTimeText = date == initialMoment.date ? initialTexts.time : ""
    texts.time = automaticTimeText
  }

  /// Says that the day of a new weigh-in has one already. Returns nil if it has none.
  func alreadyLoggedText(in diary: Diary, today: LocalDate) -> String? {
    guard editedEntry == nil, let date = try? date(today: today),
      let latest = diary.history[date...date].last
    else { return nil }
    let weight = diary.settings.calmMode.showsReadings ? latest.weight.text(in: diary.unit) : nil
    let facts = [weight, latest.moment.time?.text].compactMap { $0 }.joined(separator: ", ")
    let statement =
      date == today ? tr("Today is already logged") : tr("That day is already logged")
    return facts.isEmpty
      ? tr("{statement}. Saving adds another weigh-in.", statement)
      : tr("{statement} ({facts}). Saving adds another weigh-in.", statement, facts)
  }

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

  /// Moves the weight by a number of steps, unless that would take it out of range. A hidden
  /// weight is not stepped, because that would either show it or replace it with a guess.
  mutating func step(by count: Int) {
    if hidesWeight, texts.weight.isEmpty { return }
    let next: Figure
    if let weight = (try? Weight(parsing: texts.weight, defaultUnit: unit)) ?? initialWeight {
      let figure = weight.figure(in: unit)
      next = figure.moved(bySteps: count * Self.placesPerStep(of: figure))
    } else {
      let wholeUnit = 1000
      next = Figure(kilograms: kilogramsToStepFrom, in: unit, step: wholeUnit)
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
    let date = try parse(.date) { () throws(InputError) in try self.date(today: today) }
    let time = try parse(.time) { () throws(InputError) -> LocalTime? in
      if texts.time == initialTexts.time { return initialMoment.time }
      return texts.time.trimmed.isEmpty ? nil : try LocalTime(typed: texts.time)
    }
    let bodyFat = try parse(.bodyFat) { () throws(InputError) -> BodyFat? in
      if texts.bodyFat == initialTexts.bodyFat { return editedEntry?.weighIn.bodyFat }
      return texts.bodyFat.trimmed.isEmpty ? nil : try BodyFat(parsing: texts.bodyFat)
    }
    let note = try parse(.note) { () throws(InputError) -> String? in
      if texts.note == initialTexts.note { return editedEntry?.weighIn.note }
      return try WeighIn.note(from: texts.note)
    }
    let moment = initialMoment.corrected(date: date, time: time, in: zone)
    return WeighIn(moment: moment, weight: weight, bodyFat: bodyFat, note: note)
  }

  private func date(today: LocalDate) throws(InputError) -> LocalDate {
    if texts.date == initialTexts.date { return initialMoment.date }
    return try Moment(date: LocalDate(typed: texts.date, today: today)).checked(today: today).date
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
