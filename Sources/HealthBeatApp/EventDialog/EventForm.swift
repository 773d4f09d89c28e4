import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// The text in the event dialog's fields, and the event that it stands for.
struct EventForm: Equatable {
  enum Field: CaseIterable { case note, medicine, amount, site, phaseName, date, time, end }

  /// Says which field's text is not valid, and why.
  struct FieldError: Error, Equatable {
    let field: Field
    let message: String
  }

  var kind: DiaryEvent.Kind
  /// Each kind has fields of its own, so that a look at another kind loses nothing.
  var texts: [Field: String]
  /// Nil for a new event.
  let edited: Saved<DiaryEvent>?
  /// Where the dose before was injected. It is only mentioned, as most people change the site.
  private(set) var lastSite: String?

  /// What the fields began with. A field that is left alone keeps its exact value.
  private let initialTexts: [Field: String]
  private var momentInput: MomentInput

  /// A form for a new event. For someone who takes a medicine it starts as the latest dose.
  init(addingTo records: Records, now: Moment) {
    self.init(repeating: records.doseToRepeat(today: now.date), now: now)
  }

  /// A form for a new dose like an earlier one, or for a note if there is none.
  init(repeating dose: DiaryEvent?, now: Moment) {
    self.init(
      dose == nil ? .note : .dose, at: now, edited: nil,
      texts: [.medicine: dose?.label, .amount: dose?.amount])
    lastSite = dose?.site
  }

  init(editing saved: Saved<DiaryEvent>) {
    let event = saved.value
    self.init(
      event.kind, at: event.moment, edited: saved,
      texts: [
        Self.labelField(of: event.kind): event.label, .amount: event.amount, .site: event.site,
        .end: event.until?.numericText,
      ])
  }

  private init(
    _ kind: DiaryEvent.Kind, at moment: Moment, edited: Saved<DiaryEvent>?,
    texts given: [Field: String?]
  ) {
    self.kind = kind
    self.edited = edited
    momentInput = MomentInput(moment)
    texts = [:]
    for field in Field.allCases { texts[field] = given[field]??.safeForLayout(.editing) ?? "" }
    texts[.date] = momentInput.initialDateText
    texts[.time] = momentInput.initialTimeText
    initialTexts = texts
  }

  /// The fields that the kind has. A command can give any kind an end, which is then shown too.
  var fields: [Field] {
    let end: [Field] = edited?.value.until == nil ? [] : [.end]
    return switch kind {
    case .note: [.note, .date, .time] + end
    case .dose: [.medicine, .amount, .site, .date, .time] + end
    case .phase: [.phaseName, .date, .end]
    }
  }

  var hasChanges: Bool { texts != initialTexts }

  /// Whether cancelling would lose words that were typed into the note.
  var hasTypedNote: Bool { isChanged(.note) && !text(.note).trimmed.isEmpty }

  func text(_ field: Field) -> String { texts[field] ?? "" }

  mutating func fitTimeToDate(today: LocalDate) {
    guard edited == nil else { return }
    texts[.time] = momentInput.fit(timeText: text(.time), toDateText: text(.date), today: today)
  }

  /// Says that the day of a new dose has one of that medicine already. Returns nil if it has none.
  func alreadyLoggedText(in records: Records, today: LocalDate) -> String? {
    guard edited == nil, kind == .dose,
      let date = try? momentInput.date(from: text(.date), today: today)
    else { return nil }
    let medicine = text(.medicine).trimmed.lowercased()
    let isLogged = records.events.contains { event in
      event.value.kind == .dose && event.value.date == date
        && event.value.label.lowercased() == medicine
    }
    return isLogged ? tr("That day has a dose already. Saving adds another.") : nil
  }

  // MARK: Parsing

  /// Returns the event, or throws the error of the first field that is not valid.
  func event(today: LocalDate, zone: Zone) throws(FieldError) -> DiaryEvent {
    let original = edited?.value
    let labelField = Self.labelField(of: kind)
    let label = isChanged(labelField) ? text(labelField) : original?.label ?? text(labelField)
    _ = try parse(labelField) { try DiaryEvent(kind, label: label, at: momentInput.initial) }
    let amount = try line(in: .amount, keeping: original?.amount)
    let site = try line(in: .site, keeping: original?.site)
    let date = try parse(.date) { try momentInput.date(from: text(.date), today: today) }
    let time = try parse(.time) {
      fields.contains(.time) ? try momentInput.time(from: text(.time)) : original?.moment.time
    }
    let moment = momentInput.initial.corrected(date: date, time: time, in: zone)
    return try parse(.end) {
      let end = try end(after: date, today: today)
      return try DiaryEvent(kind, label: label, at: moment, until: end, amount: amount, site: site)
    }
  }

  private static func labelField(of kind: DiaryEvent.Kind) -> Field {
    switch kind {
    case .note: .note
    case .dose: .medicine
    case .phase: .phaseName
    }
  }

  private func isChanged(_ field: Field) -> Bool { texts[field] != initialTexts[field] }

  private func line(in field: Field, keeping original: String?) throws(FieldError) -> String? {
    if edited != nil, !isChanged(field) { return original }
    guard fields.contains(field) else { return nil }
    return try parse(field) { try RecordText.line(from: text(field), limit: DiaryEvent.lineLimit) }
  }

  /// An end may lie ahead. Without a year, it is the next such day if the last was before the start.
  private func end(after start: LocalDate, today: LocalDate) throws(InputError) -> LocalDate? {
    guard fields.contains(.end), !text(.end).trimmed.isEmpty else { return nil }
    guard isChanged(.end) else { return edited?.value.until }
    let latest = try LocalDate(typed: text(.end), today: today)
    guard latest < start else { return latest }
    return (try? LocalDate(typedAhead: text(.end), today: today)) ?? latest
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
