import HealthBeatModel
import HealthBeatWording
import Platform

/// What is typed in the entry dialog, and the weigh-in that it stands for.
struct EntryForm: Equatable {
  enum Part { case weight, date, time, bodyFat, note }

  struct Refusal: Error, Equatable {
    let part: Part
    let reason: InputError
  }

  struct Texts: Equatable {
    var weight = ""
    var date = ""
    var time = ""
    var bodyFat = ""
    var note = ""
  }

  var texts: Texts
  private(set) var unit: WeightUnit
  let edited: Entry?
  /// What the fields began with. One that is left alone keeps all that its text does not show.
  private var given: Texts
  /// The weight's text, where stepping or converting wrote it.
  private var generated: String?
  private let moment: Moment
  private let startWeight: Weight?

  /// For a new weigh-in, prefilled with the last weight.
  init(addingTo diary: Diary, now: Moment) {
    self.init(edited: nil, moment: now, weight: diary.history.last?.weight, unit: diary.unit)
  }

  init(editing entry: Entry, unit: WeightUnit) {
    self.init(edited: entry, moment: entry.moment, weight: entry.weight, unit: unit)
  }

  private init(edited: Entry?, moment: Moment, weight: Weight?, unit: WeightUnit) {
    (self.edited, self.moment, self.startWeight, self.unit) = (edited, moment, weight, unit)
    given = Texts(
      weight: weight?.figure(in: unit).fieldText ?? "", date: moment.date.numericText,
      time: moment.time?.text ?? "",
      bodyFat: edited?.weighIn.bodyFat?.number ?? "",
      note: edited?.weighIn.note?.safeForLayout(.editing) ?? "")
    texts = given
  }

  var hasChanges: Bool { texts != given }

  /// A prefilled or stepped weight is converted. Digits that were typed stay, and take the new unit.
  mutating func switchUnit() {
    let all = WeightUnit.allCases
    let typed = try? Weight(parsing: texts.weight, defaultUnit: unit)
    unit = all[((all.firstIndex(of: unit) ?? 0) + 1) % all.count]
    let prefill = startWeight?.figure(in: unit).fieldText ?? ""
    if texts.weight == given.weight {
      texts.weight = prefill
    } else if let typed, texts.weight == generated || texts.weight.contains(where: \.isLetter) {
      texts.weight = typed.figure(in: unit).fieldText
      generated = texts.weight
    }
    given.weight = prefill
  }

  /// Moves the weight by tenths of a kilogram or fifths of a pound. An empty field starts at 70 kg.
  mutating func step(by count: Int) {
    let size = unit == .kilograms ? 100 : 200
    let known = (try? Weight(parsing: texts.weight, defaultUnit: unit)) ?? startWeight
    let start = known?.figure(in: unit) ?? Figure(kilograms: 70, in: unit, step: 1000)
    let next = Figure(
      thousandths: start.thousandths + (known == nil ? 0 : count * size), unit: unit)
    if (try? Weight(thousandths: next.thousandths, of: unit)) != nil {
      (texts.weight, generated) = (next.fieldText, next.fieldText)
    }
  }

  func weighIn(today: LocalDate, zone: Zone) throws(Refusal) -> WeighIn {
    let weight = try read(.weight) { () throws(InputError) in
      if let edited, texts.weight == given.weight { return edited.weight }
      return try Weight(parsing: texts.weight, defaultUnit: unit)
    }
    let date = try read(.date) { () throws(InputError) in
      if texts.date == given.date { return moment.date }
      return try Moment(date: LocalDate(typed: texts.date, today: today)).checked(today: today).date
    }
    let time = try read(.time) { () throws(InputError) -> LocalTime? in
      if texts.time == given.time { return moment.time }
      return texts.time.trimmed.isEmpty ? nil : try LocalTime(typed: texts.time)
    }
    let bodyFat = try read(.bodyFat) { () throws(InputError) in
      texts.bodyFat.trimmed.isEmpty ? nil : try BodyFat(parsing: texts.bodyFat)
    }
    let note = try read(.note) { () throws(InputError) -> String? in
      if texts.note == given.note { return edited?.weighIn.note }
      return try WeighIn.note(from: texts.note)
    }
    // Correcting the time of a weigh-in abroad leaves it abroad.
    let keepsOffset =
      date == moment.date && (time == moment.time || (time != nil && moment.utcOffset != nil))
    let when =
      keepsOffset
      ? Moment(date: date, time: time, utcOffset: moment.utcOffset)
      : zone.moment(date: date, time: time)
    return WeighIn(moment: when, weight: weight, bodyFat: bodyFat, note: note)
  }

  private func read<Value>(_ part: Part, _ body: () throws(InputError) -> Value) throws(Refusal)
    -> Value
  {
    do { return try body() } catch { throw Refusal(part: part, reason: error) }
  }
}

extension Figure {
  /// As it stands in a field that has the unit beside it.
  var fieldText: String { hasTwoParts ? text : number }
}
