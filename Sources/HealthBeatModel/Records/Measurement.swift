/// One value of a kind at a moment, in the unit that it was typed in.
package struct Measurement: Hashable, Sendable {
  package let kind: MeasurementKind
  /// Thousandths of `unit`.
  package let thousandths: Int
  package let unit: MeasurementUnit
  package var moment: Moment
  /// The weigh-in that it was taken with. It is shown, moved and deleted with that one.
  package var weighIn: EntryID?

  package init(
    _ kind: MeasurementKind, thousandths: Int, unit: MeasurementUnit, at moment: Moment,
    weighIn: EntryID? = nil
  ) throws(RecordError) {
    guard kind.units.contains(unit) else { throw .wrongUnit(unit.symbol, kind) }
    guard kind.limits.contains(Double(thousandths) / 1000 * unit.metricSize) else {
      throw .outOfRange(kind, unit)
    }
    self.kind = kind
    self.thousandths = thousandths
    self.unit = unit
    self.moment = moment
    self.weighIn = weighIn
  }

  package var date: LocalDate { moment.date }
  package var value: Double { Double(thousandths) / 1000 }
  /// The value in centimetres, kilograms or the kind's only unit.
  package var metricValue: Double { value * unit.metricSize }
}

extension Measurement: RecordValue {
  package static var recordKind: String { "measurement" }
  package static let fieldGroups = [
    Record.momentFields + [Record.weighInField], ["kind", "name", "thousandths", "unit"],
  ]
  static let fieldNames = Array(fieldGroups.joined())
  /// The field `kind` holds this for a kind of the user's own, whose name is then in `name`.
  private static let ownKind = "own"

  package init?(_ record: Record) {
    let fields = record.fields
    guard record.kind == Self.recordKind, let key = fields["kind"], let symbol = fields["unit"],
      let thousandths = fields["thousandths"].flatMap({ Int($0) }), let moment = record.moment
    else { return nil }
    let kind =
      key == Self.ownKind
      ? try? MeasurementKind(own: fields["name"] ?? "", unit: symbol)
      : MeasurementKind(builtIn: key)
    guard let kind, let unit = kind.units.first(where: { $0.symbol == symbol }) else { return nil }
    try? self.init(kind, thousandths: thousandths, unit: unit, at: moment, weighIn: record.weighIn)
  }

  package func write(to record: inout Record) {
    record.moment = moment
    record.fields["kind"] = kind.isOwn ? Self.ownKind : kind.name
    record.fields["name"] = kind.isOwn ? kind.name : nil
    record.fields["thousandths"] = String(thousandths)
    record.fields["unit"] = unit.symbol
    record.weighIn = weighIn
  }
}
