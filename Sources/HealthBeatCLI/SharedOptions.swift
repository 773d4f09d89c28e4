import HealthBeatModel
import Platform

// The options that several commands share, and how their values are read.

extension Command.Option {
  static var json: Self { Self("json", help: tr("Print JSON")) }

  /// Every command has this.
  static var person: Self {
    Self("person", "NAME", help: tr("Act on this person’s diary, and not the first person’s"))
  }

  /// `--at`, which `Arguments.moment()` reads.
  static var at: Self {
    Self("at", "WHEN", help: tr("An ISO 8601 date, with or without time and offset"))
  }

  /// `--from` and `--to`, which `Arguments.period(fallback:)` reads.
  static var period: [Self] {
    [
      Self("from", "DATE", help: tr("The first day, as YYYY-MM-DD")),
      Self("to", "DATE", help: tr("The last day, as YYYY-MM-DD")),
    ]
  }

  /// `--at`, `--note` and `--body-fat`, which `Arguments.applyEntryFields(to:)` reads.
  static var entryFields: [Self] {
    [
      at,
      Self("note", "TEXT", help: tr("A note")),
      Self("body-fat", "PERCENT", help: tr("Body fat in percent")),
    ]
  }
}

extension Arguments {
  /// A period that holds every entry. It ends after the year 9999, so after any date one can type.
  static let allDays = LocalDate.earliest...LocalDate(dayNumber: 3_000_000)

  /// Returns the days from `--from` to `--to`. An end that was not given is taken from `fallback`,
  /// and is moved if it would otherwise be on the wrong side of the end that was given.
  func period(fallback: ClosedRange<LocalDate> = allDays) throws -> ClosedRange<LocalDate> {
    let from = try date("from")
    let to = try date("to")
    let first = from ?? min(fallback.lowerBound, to ?? fallback.lowerBound)
    let last = to ?? max(fallback.upperBound, first)
    guard first <= last else { throw Failure(badInput: tr("--from is later than --to.")) }
    return first...last
  }

  /// Whether an option of a command that edits something says what to change.
  var namesAField: Bool { options.keys.contains { !["json", "person"].contains($0) } }

  /// Parses `--at`. Returns nil if it was not given.
  func moment() throws -> Moment? {
    try value("at") { try Moment(iso: $0).checked(today: SystemClock.today) }
  }

  /// Parses the first operand as the id of an entry.
  func entryID() throws -> EntryID {
    guard let id = EntryID(operands[0]) else {
      throw Failure(
        badInput: tr(
          "“{text}” is not an entry’s id. “health-beat list” shows the ids.", operands[0]))
    }
    return id
  }

  /// Changes the fields that `--at`, `--note` and `--body-fat` give. An empty value removes the
  /// note or the body fat, and so does `--body-fat none`.
  func applyEntryFields(to weighIn: inout WeighIn) throws {
    if let moment = try moment() { weighIn.moment = moment }
    if let text = self["note"] { weighIn.note = try WeighIn.note(from: text) }
    if let text = self["body-fat"] {
      let isRemoval = text.isEmpty || text == "none"
      weighIn.bodyFat = isRemoval ? nil : try value("body-fat") { try BodyFat(parsing: $0) }
    }
  }
}
