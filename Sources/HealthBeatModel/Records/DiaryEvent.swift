/// Something that happened on a day, or over a span of days: a note, a dose or a phase.
package struct DiaryEvent: Hashable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case note, dose, phase
  }

  /// The most characters in a medicine's or a phase's name, an amount or a site.
  package static let lineLimit = 100

  package let kind: Kind
  /// A note's text, a dose's medicine or a phase's name.
  package let label: String
  package let moment: Moment
  /// The last day of a span. A phase without one is still going on.
  package let until: LocalDate?
  /// A dose's amount as it was typed, such as `2.5 mg`.
  package let amount: String?
  /// Where a dose was injected.
  package let site: String?

  package init(
    _ kind: Kind, label: String, at moment: Moment, until: LocalDate? = nil, amount: String? = nil,
    site: String? = nil
  ) throws(RecordError) {
    let cleanLabel =
      kind == .note
      ? try RecordText.note(from: label) : try RecordText.line(from: label, limit: Self.lineLimit)
    guard let cleanLabel else { throw .labelMissing(kind) }
    if let until, until < moment.date { throw .endsBeforeStart }
    self.kind = kind
    self.label = cleanLabel
    self.moment = moment
    self.until = until
    self.amount = try RecordText.line(from: amount ?? "", limit: Self.lineLimit)
    self.site = try RecordText.line(from: site ?? "", limit: Self.lineLimit)
  }

  package var date: LocalDate { moment.date }

  /// The days that it covers. A phase that has no end reaches to `today`.
  package func days(today: LocalDate) -> ClosedRange<LocalDate> {
    date...(until ?? (kind == .phase ? max(date, today) : date))
  }
}

extension DiaryEvent: RecordValue {
  package static var recordKind: String { "event" }
  package static let fieldGroups = [
    Record.momentFields, ["kind"], ["label"], ["until"], ["amount"], ["site"],
  ]
  static let fieldNames = Array(fieldGroups.joined())

  package init?(_ record: Record) {
    let fields = record.fields
    guard record.kind == Self.recordKind, let kind = fields["kind"].flatMap(Kind.init),
      let label = fields["label"], let moment = record.moment
    else { return nil }
    let until = fields["until"].flatMap { LocalDate(iso: $0) }
    try? self.init(
      kind, label: label, at: moment, until: until, amount: fields["amount"], site: fields["site"])
  }

  package func write(to record: inout Record) {
    record.moment = moment
    record.fields["kind"] = kind.rawValue
    record.fields["label"] = label
    record.fields["until"] = until?.description
    record.fields["amount"] = amount
    record.fields["site"] = site
  }
}
