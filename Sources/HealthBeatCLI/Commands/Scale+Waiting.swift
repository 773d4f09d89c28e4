import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatScales
import HealthBeatStore
import HealthBeatWording
import Platform

extension Command {
  static var listWaiting: Command {
    Command(
      name: "waiting", summary: tr("List the weigh-ins that wait to be given to someone"),
      example: "scale waiting", options: [.json]
    ) { arguments, operations in
      let waiting = try operations.scales.waitingReadings()
      let unit = (try? operations.unit()) ?? Conventions.current.weightUnit
      if arguments.has("json") {
        try Terminal.print(array: waiting.map(\.json))
      } else if waiting.isEmpty {
        try Terminal.print(tr("No weigh-in is waiting."))
      } else {
        try Terminal.print(waiting.map { $0.line(unit: unit) })
      }
    }
  }

  static var assignWaiting: Command {
    Command(
      name: "assign", operands: "ID", operandCount: 1...1,
      summary: tr("Save a waiting weigh-in in a person’s diary"),
      example: "scale assign 9f3a-09bc-11d2-77e0 --person Sam",
      options: Option.entryFields.filter { $0.name == "at" } + [.json]
    ) { arguments, operations in
      let id = try readingID(arguments.operands[0])
      let moment = try arguments.value("at") {
        try Moment(iso: $0).checked(today: SystemClock.today)
      }
      let saved = try operations.scales.assign(id, to: operations.personID, at: moment)
      let line = saved.line(naming: operations.household.hasEverGrown)
      try Terminal.print(arguments.has("json") ? saved.json.description : line)
      for warning in saved.warnings { Terminal.warn(warning.message) }
    }
  }

  static var discardWaiting: Command {
    Command(
      name: "discard", operands: "[ID]", operandCount: 0...1,
      summary: tr("Drop a waiting weigh-in, such as a guest’s"),
      example: "scale discard 9f3a-09bc-11d2-77e0",
      options: [Option("all", help: tr("Drop every waiting weigh-in"))]
    ) { arguments, operations in
      guard arguments.has("all") == arguments.operands.isEmpty else {
        throw Failure(badInput: tr("Give either an id or --all."))
      }
      let scales = operations.scales
      let ids =
        try arguments.has("all")
        ? scales.waitingReadings().map(\.id) : arguments.operands.map(readingID)
      for id in ids { try scales.discard(id) }
      try Terminal.print(
        trn("Discarded {count} weigh-in.", "Discarded {count} weigh-ins.", ids.count))
    }
  }

  private static func readingID(_ text: String) throws -> ReadingID {
    guard let id = ReadingID(text) else {
      throw Failure(
        badInput: tr(
          "“{text}” is not a waiting weigh-in’s id. “health-beat scale waiting” shows the ids.",
          text.withoutControlCharacters))
    }
    return id
  }
}

extension SavedReading {
  func line(naming isNamed: Bool) -> String {
    let values = measurements.map { "\($0.kind.title) \($0.text)" }
    let name = isNamed ? [person.label.withoutControlCharacters] : []
    return ([Terminal.line(id, weighIn, unit: unit)] + values + name).joined(separator: "  ")
  }

  var json: JSON {
    let values = measurements.map { (kind: $0.kind, thousandths: $0.thousandths) }
    return JSON(
      id: id.description, weighIn, values: values, from: address, person: person.label, reason: nil)
  }
}

extension WaitingReading {
  func line(unit: WeightUnit) -> String {
    Terminal.line(id, reading.weighIn, unit: unit) + "  " + reason.text
  }

  var json: JSON {
    let values = MeasurementKind.builtIn.compactMap { kind in
      reading.composition.measurements[kind].map { (kind: kind, thousandths: $0) }
    }
    return JSON(
      id: id.description, reading.weighIn, values: values, from: reading.address, person: nil,
      reason: reason)
  }
}

extension JSON {
  /// A weigh-in from a scale. It has a person if it is saved, and otherwise a reason to wait.
  fileprivate init(
    id: String, _ weighIn: WeighIn, values: [(kind: MeasurementKind, thousandths: Int)],
    from address: BluetoothAddress, person: String?, reason: WaitingReading.Reason?
  ) {
    let measurements = values.map { kind, thousandths in
      JSON.object([
        "kind": JSON(kind.name), "value": JSON(thousandths: thousandths),
        "unit": JSON(kind.metricUnit.symbol),
      ])
    }
    self = .object([
      "id": JSON(id), "date": JSON(weighIn.moment.date),
      "time": JSON(weighIn.moment.time?.description), "kg": JSON(weighIn.weight.kilograms),
      "weight": JSON(thousandths: weighIn.weight.thousandths),
      "unit": JSON(weighIn.weight.unit.rawValue),
      "bodyFat": JSON(thousandths: weighIn.bodyFat?.thousandths),
      "measurements": .array(measurements), "scale": JSON(address.description),
      "person": JSON(person), "waiting": JSON(reason?.rawValue),
    ])
  }
}
