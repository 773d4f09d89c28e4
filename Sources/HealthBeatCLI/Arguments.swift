import HealthBeatModel
import Platform

/// What was typed after a command's name.
struct Arguments {
  let operands: [String]
  /// A flag that was given has an empty value.
  let options: [String: String]

  subscript(option: String) -> String? { options[option] }

  func has(_ option: String) -> Bool { options[option] != nil }

  /// Reads an option's value, and names the option where that fails.
  func value<Value>(_ option: String, _ read: (String) throws -> Value) throws -> Value? {
    try options[option].map { text in try explaining("--\(option) “\(text)”") { try read(text) } }
  }

  /// Reads an option whose value is one of a few words.
  func choice<Value>(_ option: String, _ choices: KeyValuePairs<String, Value>) throws -> Value? {
    try value(option) { try choose($0, from: choices) }
  }

  func wholeNumber(_ option: String, in limits: ClosedRange<Int>) throws -> Int? {
    try value(option) { text in
      guard let number = Int(text), limits.contains(number) else {
        throw Failure(
          badInput: tr(
            "Give a whole number from {least} to {most}.", String(limits.lowerBound),
            String(limits.upperBound)))
      }
      return number
    }
  }

  func date(_ option: String) throws -> LocalDate? {
    try value(option) { text in
      guard let date = LocalDate(iso: text) else { throw InputError.notADate }
      return date
    }
  }

  /// The days from `--from` to `--to`. A missing end is taken from `fallback`.
  func period(
    fallback: ClosedRange<LocalDate> = LocalDate.earliest...LocalDate(dayNumber: 3_000_000)
  ) throws -> ClosedRange<LocalDate> {
    let (from, to) = (try date("from"), try date("to"))
    let first = from ?? min(fallback.lowerBound, to ?? fallback.lowerBound)
    let last = to ?? max(fallback.upperBound, first)
    guard first <= last else { throw Failure(badInput: tr("--from is later than --to.")) }
    return first...last
  }

  /// The entry that the first operand names.
  func entryID() throws -> EntryID {
    guard let id = EntryID(operands[0]) else {
      throw Failure(
        badInput: tr(
          "“{text}” is not an entry’s id. “health-beat list” shows the ids.", operands[0]))
    }
    return id
  }

  /// Applies `--at`, `--note` and `--body-fat`.
  func applyEntryFields(to weighIn: inout WeighIn) throws {
    if let moment = try value("at", { try Moment(iso: $0).checked(today: SystemClock.today) }) {
      weighIn.moment = moment
    }
    if let text = self["note"] { weighIn.note = try WeighIn.note(from: text) }
    let bodyFat = try value("body-fat") {
      ["", "none"].contains($0) ? nil : try BodyFat(parsing: $0)
    }
    if let bodyFat { weighIn.bodyFat = bodyFat }
  }
}

/// Puts the thing that was refused in front of the reason.
func explaining<Value>(_ subject: String, _ body: () throws -> Value) throws -> Value {
  do {
    return try body()
  } catch let error as any ExplainedError where error.isBadInput {
    throw Failure(badInput: "\(subject): \(error.message)")
  }
}

func choose<Value>(_ word: String, from choices: KeyValuePairs<String, Value>) throws -> Value {
  guard let choice = choices.first(where: { $0.key == word.lowercased() }) else {
    throw Failure(
      badInput: tr("Choose one of: {words}.", choices.map(\.key).joined(separator: ", ")))
  }
  return choice.value
}

extension Moment {
  /// Reads ISO 8601. A time without an offset is in `zone`, and one marked `Z` is moved to it.
  init(iso text: String, zone: Zone = .local) throws(InputError) {
    let parts = text.uppercased().split(maxSplits: 1) { $0 == "T" || $0 == " " }
    guard let date = parts.first.flatMap({ LocalDate(iso: $0) }) else { throw .notADate }
    guard let rest = parts.dropFirst().first?.filter({ $0 != " " }) else {
      self.init(date: date)
      return
    }
    let clock = rest.prefix { !"Z+-".contains($0) }
    let suffix = rest.dropFirst(clock.count)
    guard let time = LocalTime(iso: clock) else { throw .notATime }
    if suffix.isEmpty {
      self = zone.moment(date: date, time: time)
    } else if suffix == "Z" {
      self = zone.moment(unixSeconds: Moment(date: date, time: time).unixSeconds)
    } else {
      guard let offset = UTCOffset(iso: suffix) else { throw .notATime }
      self.init(date: date, time: time, utcOffset: offset)
    }
  }
}
