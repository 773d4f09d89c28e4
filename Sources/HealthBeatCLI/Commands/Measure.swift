import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

extension Command {
  static var measure: Command {
    Command(
      name: "measure", summary: tr("Log and list measurements, such as the waist"),
      example: "measure add waist 90",
      subcommands: [
        addMeasurement, listMeasurements, editMeasurement, deleteMeasurement, listKinds, defineKind,
      ])
  }

  private static var addMeasurement: Command {
    let weighIn = Option("weigh-in", "ID", help: tr("The weigh-in that it was taken with"))
    return Command(
      name: "add", operands: "KIND VALUE", operandCount: 2...5, summary: tr("Log a measurement"),
      example: "measure add waist \"36 in\" --at 2026-03-01", options: [.at, weighIn, .json]
    ) { arguments, operations in
      let diary = try operations.diary()
      let kind = try diary.kind(named: arguments.operands[0])
      // A value such as 36 in may be typed without quotes.
      let text = arguments.operands.dropFirst().joined(separator: " ")
      let entry = try arguments.value("weigh-in") { try diary.entry(withID: $0) }
      guard entry == nil || !arguments.has("at") else {
        throw Failure(badInput: tr("Give --at or --weigh-in, and not both."))
      }
      let moment = try entry?.moment ?? arguments.moment() ?? SystemClock.now
      let measurement = try explaining("“\(text)”") {
        try Measurement(
          kind, parsing: text, defaultUnit: kind.unit(beside: diary.unit), at: moment,
          weighIn: entry?.id)
      }
      try Terminal.print(operations.add(measurement), measurement, asJSON: arguments.has("json"))
    }
  }

  private static var listMeasurements: Command {
    Command(
      name: "list", operands: "[KIND]", operandCount: 0...1,
      summary: tr("List measurements, oldest first"),
      example: "measure list waist --from 2026-01-01 --json", options: Option.period + [.json]
    ) { arguments, operations in
      let period = try arguments.period()
      let diary = try operations.verifiedDiary()
      let kind = try arguments.operands.first.map(diary.kind)
      // Two computers can each have given the name to a kind, with different units.
      let listed = diary.records.measurements(on: period).filter { saved in
        guard let kind, saved.value.kind != kind else { return true }
        return kind.isOwn && saved.value.kind.isOwn && saved.value.kind.isCalled(kind.name)
      }
      if arguments.has("json") {
        try Terminal.print(array: listed.lazy.map { JSON($0.id, $0.value) })
      } else {
        try Terminal.print(listed.lazy.map { Terminal.line($0.id, .measurement($0.value)) })
      }
    }
  }

  private static var editMeasurement: Command {
    Command(
      name: "edit", operands: "ID", operandCount: 1...1, summary: tr("Change a measurement"),
      example: "measure edit 1f3a-09bc-11d2-77e0 --value \"89.5 cm\"",
      options: [
        Option("value", "VALUE", help: tr("The value, with or without its unit")),
        Option("kind", "KIND", help: tr("What was measured")), .at, .json,
      ]
    ) { arguments, operations in
      guard arguments.namesAField else {
        throw Failure(badInput: tr("Say what to change: --value, --kind or --at."))
      }
      let diary = try operations.diary()
      let id = try arguments.record(among: diary.records.measurements).id
      let kind = try arguments["kind"].map(diary.kind)
      let edited = try operations.edit(id) { (measurement: inout Measurement) in
        measurement = try arguments.edited(measurement, kind: kind, weightUnit: diary.unit)
      }
      try Terminal.print(id, edited, asJSON: arguments.has("json"))
    }
  }

  private static var deleteMeasurement: Command {
    Command(
      name: "delete", operands: "ID", operandCount: 1...1, summary: tr("Delete a measurement"),
      example: "measure delete 1f3a-09bc-11d2-77e0"
    ) { arguments, operations in
      let id = try arguments.record(among: operations.diary().records.measurements).id
      try Terminal.print(tr("Deleted: {entry}", Terminal.line(operations.delete(id).value)))
    }
  }

  private static var listKinds: Command {
    Command(
      name: "kinds", summary: tr("List the kinds of measurement, with their units"),
      example: "measure kinds", options: [.json]
    ) { arguments, operations in
      let diary = try operations.verifiedDiary()
      let kinds = diary.records.allKinds
      if arguments.has("json") {
        try Terminal.print(array: kinds.map(\.json))
      } else {
        try Terminal.print(table: kinds.map(\.row))
      }
    }
  }

  private static var defineKind: Command {
    Command(
      name: "define", operands: "NAME", operandCount: 1...1,
      summary: tr("Add a kind of measurement of your own"),
      example: "measure define \"Blood sugar\" --unit mmol/L",
      options: [Option("unit", "TEXT", help: tr("Its unit, if it has one")), .json]
    ) { arguments, operations in
      let kind = try operations.defineKind(
        named: arguments.operands[0], unit: arguments["unit"] ?? "")
      let line = RecordMeaning.kind(kind).summary.withoutControlCharacters
      try Terminal.print(arguments.has("json") ? kind.json.description : line)
    }
  }
}

extension Arguments {
  /// Applies `--value`, `--at` and a new kind. A bare number stays in the measurement's own unit.
  fileprivate func edited(
    _ old: Measurement, kind newKind: MeasurementKind?, weightUnit: WeightUnit
  )
    throws -> Measurement
  {
    let kind = newKind ?? old.kind
    let moment = try moment() ?? old.moment
    let unit = kind.units.contains(old.unit) ? old.unit : kind.unit(beside: weightUnit)
    let typed = try value("value") { text in
      try Measurement(kind, parsing: text, defaultUnit: unit, at: moment, weighIn: old.weighIn)
    }
    return try typed
      ?? Measurement(
        kind, thousandths: old.thousandths, unit: old.unit, at: moment, weighIn: old.weighIn)
  }
}

extension Diary {
  fileprivate func kind(named name: String) throws -> MeasurementKind {
    do {
      return try records.kind(named: name)
    } catch {
      throw Failure(
        badInput: error.message + " " + tr("See “{command}”.", "health-beat measure kinds"))
    }
  }

  fileprivate func entry(withID text: String) throws -> Entry {
    guard let entry = EntryID(text).flatMap(history.entry) else {
      throw Failure(
        badInput: tr("“{text}” is not an entry’s id. “health-beat list” shows the ids.", text))
    }
    return entry
  }
}

extension MeasurementKind {
  fileprivate var row: [String] {
    let cells = [name, units.map(\.symbol).joined(separator: ", "), isOwn ? tr("Your own") : title]
    return cells.map(\.withoutControlCharacters)
  }

  fileprivate var json: JSON {
    .object([
      "name": JSON(name),
      "unit": JSON(metricUnit.symbol),
      "units": .array(units.map { JSON($0.symbol) }),
      "isOwn": JSON(isOwn),
    ])
  }
}
