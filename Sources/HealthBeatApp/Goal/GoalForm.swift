import HealthBeatModel
import HealthBeatWording
import Platform

/// The text in the goal dialog's fields, and the goal that it stands for.
struct GoalForm: Equatable {
  enum Field: CaseIterable { case low, high, start, targetDate }

  /// Says which field's text is not valid, and why.
  struct FieldError: Error {
    let field: Field
    let reason: any Error
  }

  struct Texts: Equatable {
    var isBand = false
    /// The weight to reach, or the band's lower end.
    var low = ""
    /// The band's upper end. It is ignored unless `isBand`.
    var high = ""
    /// Nil for a new goal whose start has not been typed, and so follows the suggestion.
    var start: String?
    var targetDate = ""
  }

  /// Another start that the dialog offers in place of the one in the field.
  struct StartOffer: Equatable {
    let date: LocalDate
    let title: String
    let reason: String
  }

  var texts: Texts
  /// Nil if the diary has no goal yet.
  let original: GoalPlan?
  /// What the fields began with. One that is left alone keeps its exact value, which its text may
  /// show rounded.
  private let initialTexts: Texts

  /// Without `showsWeights` the goal's weights start empty, and stay as they are unless something is
  /// typed in their place.
  init(editing original: GoalPlan?, unit: WeightUnit, showsWeights: Bool = true) {
    self.original = original
    var texts = Texts()
    if let goal = original?.goal {
      texts.isBand = goal.isBand
      texts.low = showsWeights ? goal.low.figure(in: unit).fieldText : ""
      texts.high = showsWeights && goal.isBand ? goal.high.figure(in: unit).fieldText : ""
      texts.start = goal.startDate.numericText
      texts.targetDate = original?.targetDate?.numericText ?? ""
    }
    self.texts = texts
    initialTexts = texts
  }

  var hasChanges: Bool { texts != initialTexts }

  /// Returns the goal, or throws the error of the first field that is not valid.
  func plan(in diary: Diary, today: LocalDate) throws(FieldError) -> GoalPlan {
    let target = try target(in: diary, today: today)
    var plan = original ?? GoalPlan(goal: target)
    plan.setTarget(toThatOf: target)
    try parse(.start) {
      try plan.setStart(
        startDate(for: target, in: diary, today: today), in: diary.trend, today: today)
    }
    try parse(.targetDate) {
      let isEmpty = texts.targetDate.trimmed.isEmpty
      let date = isEmpty ? nil : try LocalDate(typedAhead: texts.targetDate, today: today)
      try plan.setTargetDate(date, today: today)
    }
    return plan
  }

  /// What the start's field should show: the typed text, or else the suggested day.
  func startText(in diary: Diary, today: LocalDate) -> String {
    texts.start ?? (suggestedStart(in: diary, today: today) ?? today).numericText
  }

  /// Offers the day on which the trend turned towards the goal. If that is the start already, or
  /// if there is no such day, it offers today. Returns nil if that is the start too.
  func startOffer(in diary: Diary, today: LocalDate) -> StartOffer? {
    let start = try? LocalDate(typed: startText(in: diary, today: today), today: today)
    if let date = suggestedStart(in: diary, today: today), date != start,
      let kilograms = diary.trend.startKilograms(on: date)
    {
      let weight = Figure(kilograms: kilograms, in: diary.unit).text
      return StartOffer(
        date: date, title: tr("Count from {date}", date.text(omittingYear: today.year)),
        reason: diary.showsTrendFigures
          ? tr("Your trend turned there, at {weight}", weight) : tr("Your trend turned there"))
    }
    guard start != today else { return nil }
    return StartOffer(
      date: today, title: tr("Count from Today"), reason: tr("Leaves out the progress so far"))
  }

  /// The typed weight or band, as a goal that starts today.
  private func target(in diary: Diary, today: LocalDate) throws(FieldError) -> Goal {
    let low = try parse(.low) {
      if let original, texts.low == initialTexts.low { return original.goal.low }
      return try Weight(parsing: texts.low, defaultUnit: diary.unit)
    }
    return try parse(.high) {
      try Goal(
        low: low, high: texts.isBand ? bandEnd(unit: diary.unit) : nil, startDate: today,
        startKilograms: diary.trend.startKilograms(on: today))
    }
  }

  private func bandEnd(unit: WeightUnit) throws -> Weight {
    if let goal = original?.goal, goal.isBand, texts.high == initialTexts.high { return goal.high }
    return try Weight(parsing: texts.high, defaultUnit: unit)
  }

  private func startDate(for target: Goal, in diary: Diary, today: LocalDate) throws -> LocalDate {
    guard let text = texts.start else {
      return diary.trend.suggestedStart(for: target, today: today) ?? today
    }
    return text.trimmed.isEmpty ? today : try LocalDate(typed: text, today: today)
  }

  private func suggestedStart(in diary: Diary, today: LocalDate) -> LocalDate? {
    guard let target = try? target(in: diary, today: today) else { return nil }
    return diary.trend.suggestedStart(for: target, today: today)
  }

  /// Runs `body`, and blames any error on `field`.
  private func parse<Value>(_ field: Field, _ body: () throws -> Value) throws(FieldError) -> Value
  {
    do { return try body() } catch { throw FieldError(field: field, reason: error) }
  }
}
