import HealthBeatModel
import HealthBeatWording
import Platform

/// The text in the entry dialog's fields. It stands for a weigh-in with any measurements, or for
/// measurements alone.
struct EntryForm: Equatable {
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
  /// The measurements that have a field.
  var measurements: [MeasurementInput] = []
  /// Those that get one when the user asks for more.
  private(set) var foldedMeasurements: [MeasurementInput] = []
  /// Whether the body fat's field stands for a value that calm mode keeps it from showing. Left
  /// empty, it then keeps that value.
  private(set) var hidesBodyFat: Bool
  private(set) var unit: WeightUnit
  /// Nil unless something is being edited.
  let editedItem: TimelineItem?

  /// What the fields began with. A field that is left alone keeps its exact value, which may have
  /// more detail than its text shows.
  private(set) var initialTexts: Texts
  private(set) var momentInput: MomentInput
  let initialWeight: Weight?
  /// Whether the last weight was a baby's, or this is the first of a child or a pet.
  private(set) var mayMeanGrams = false
  /// Whether the weight field still has the last weight, which the user has not typed or stepped.
  private var isWeightSuggested = false
  /// The field of the kind that the user last asked for.
  private(set) var chosenIndex: Int?
  /// The last text that a step or a change of unit put in the weight field.
  private var generatedWeightText: String?
  /// Where stepping starts when the weight field began empty.
  private var kilogramsToStepFrom = defaultKilograms

  /// A form for a new weigh-in, filled in with the last weight unless calm mode hides that.
  init(addingTo diary: Diary, now: Moment) {
    let showsReadings = diary.settings.calmMode.showsReadings
    self.init(
      editedItem: nil, moment: now, weight: showsReadings ? diary.history.last?.weight : nil,
      bodyFat: nil, unit: diary.unit)
    isWeightSuggested = initialWeight != nil
    mayMeanGrams = diary.history.last?.weight.isOfSmallBody ?? !diary.isAboutAdult
    if diary.showsTrendFigures, let trend = diary.trend.days.last?.trendKilograms {
      kilogramsToStepFrom = trend
    }
    offerUsedKinds(of: diary, today: now.date)
  }

  /// A form for a weigh-in, or for measurements without one. If calm mode hides readings, their
  /// fields start empty, and they stay as they are unless something is typed in their place.
  init(editing item: TimelineItem, in diary: Diary, today: LocalDate) {
    let showsReadings = diary.settings.calmMode.showsReadings
    let shown = showsReadings ? item.entry?.weighIn : nil
    self.init(
      editedItem: item, moment: item.moment, weight: shown?.weight, bodyFat: shown?.bodyFat,
      unit: diary.unit)
    mayMeanGrams = item.entry?.weight.isOfSmallBody ?? false
    measurements = item.measurements(in: diary.records).map {
      MeasurementInput(editing: $0, showsReadings: showsReadings)
    }
    offerUsedKinds(of: diary, today: today)
  }

  private init(
    editedItem: TimelineItem?, moment: Moment, weight: Weight?, bodyFat: BodyFat?, unit: WeightUnit
  ) {
    let original = editedItem?.entry?.weighIn
    self.editedItem = editedItem
    self.unit = unit
    momentInput = MomentInput(moment)
    initialWeight = weight
    initialTexts = Texts(
      weight: weight?.figure(in: unit).fieldText ?? "",
      date: momentInput.initialDateText,
      time: momentInput.initialTimeText,
      bodyFat: bodyFat?.number ?? "",
      note: original?.note?.safeForLayout(.editing) ?? "")
    texts = initialTexts
    hidesBodyFat = original?.bodyFat != nil && bodyFat == nil
  }

  var editedEntry: Entry? { editedItem?.entry }

  /// Whether the form edits measurements that have no weigh-in, and so has no fields for one.
  var editsOnlyMeasurements: Bool { editedItem != nil && editedEntry == nil }

  /// Whether saving would store measurements, and no weigh-in.
  var isWithoutWeight: Bool {
    guard editedItem == nil else { return editsOnlyMeasurements }
    return isMeasuring && (isWeightSuggested || texts.weight.trimmed.isEmpty)
  }

  var title: String {
    if editedEntry != nil { return tr("Edit Weigh-In") }
    if editsOnlyMeasurements { return tr("Edit Measurement") }
    return isWithoutWeight ? tr("New Measurement") : tr("New Weigh-In")
  }

  var hasChanges: Bool {
    let removesBodyFat =
      editedEntry?.weighIn.bodyFat != nil && texts.bodyFat.isEmpty && !hidesBodyFat
    return texts != initialTexts || removesBodyFat || measurements.contains(where: \.hasChanges)
  }

  /// Whether cancelling would lose words that were typed into the note.
  var hasTypedNote: Bool { texts.note != initialTexts.note && !texts.note.trimmed.isEmpty }

  /// Whether the edited entry has a weight that its field does not show.
  var hidesWeight: Bool { editedEntry != nil && initialWeight == nil }

  mutating func removeBodyFat() {
    texts.bodyFat = ""
    hidesBodyFat = false
  }

  // MARK: Measurements

  /// Gives the kind that the user asked for a field, unless it has one. Returns the field's index.
  mutating func choose(_ kind: MeasurementKind, of diary: Diary) -> Int {
    addField(for: kind, of: diary)
    let index = measurements.firstIndex { $0.kind == kind } ?? 0
    chosenIndex = index
    withdrawSuggestedWeight()
    return index
  }

  mutating func unfoldMeasurements() {
    measurements += foldedMeasurements
    foldedMeasurements = []
  }

  /// Someone who asks for a measurement or types one may not have weighed themselves. So the last
  /// weight is then taken out of its field, unless they have typed or stepped it.
  mutating func withdrawSuggestedWeight() {
    guard isWeightSuggested, isMeasuring else { return }
    isWeightSuggested = false
    texts.weight = ""
  }

  private var isMeasuring: Bool { chosenIndex != nil || measurements.contains { !$0.isEmpty } }

  private mutating func addField(for kind: MeasurementKind, of diary: Diary) {
    guard !measurements.contains(where: { $0.kind == kind }) else { return }
    foldedMeasurements.removeAll { $0.kind == kind }
    measurements.append(MeasurementInput(adding: kind, to: diary))
  }

  private mutating func offerUsedKinds(of diary: Diary, today: LocalDate) {
    let used = UsedKinds(in: diary.records, today: today)
    foldedMeasurements = used.folded.map { MeasurementInput(adding: $0, to: diary) }
    for kind in measurements.map(\.kind) { foldedMeasurements.removeAll { $0.kind == kind } }
    for kind in used.shown { addField(for: kind, of: diary) }
  }

  // MARK: Changing the date

  mutating func fitTimeToDate(today: LocalDate) {
    guard editedItem == nil else { return }
    texts.time = momentInput.fit(timeText: texts.time, toDateText: texts.date, today: today)
  }

  /// Says that the day of a new weigh-in has one already. Returns nil if it has none.
  func alreadyLoggedText(in diary: Diary, today: LocalDate) -> String? {
    guard editedItem == nil, !isWithoutWeight,
      let date = try? momentInput.date(from: texts.date, today: today),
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

  /// Call this when the user has typed in the weight field, even if it was the same number.
  mutating func confirmWeight() { isWeightSuggested = false }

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
    confirmWeight()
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
}

extension Weight {
  fileprivate var isOfSmallBody: Bool { kilograms < Self.smallBodyKilograms }
}
