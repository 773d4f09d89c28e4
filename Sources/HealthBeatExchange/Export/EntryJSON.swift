import HealthBeatModel

extension JSON {
  /// An entry as the commands print it and as an export holds it. Scripts depend on these members,
  /// which docs/reference/commands.md describes, so none is ever renamed or removed.
  package init(_ id: EntryID, _ weighIn: WeighIn) {
    self = .object([
      "id": JSON(id.description),
      "date": JSON(weighIn.moment.date),
      "time": JSON(weighIn.moment.time?.description),
      "utcOffset": JSON(weighIn.moment.utcOffset?.description),
      "kg": JSON(weighIn.weight.kilograms),
      "weight": JSON(thousandths: weighIn.weight.thousandths),
      "unit": JSON(weighIn.weight.unit.rawValue),
      "bodyFat": JSON(thousandths: weighIn.bodyFat?.thousandths),
      "note": JSON(weighIn.note),
    ])
  }
}
