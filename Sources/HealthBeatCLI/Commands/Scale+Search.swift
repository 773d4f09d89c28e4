import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatScales
import HealthBeatWording
import Platform

extension Command {
  static var searchForScales: Command {
    Command(
      name: "search", summary: tr("Look for scales, while you stand on one"),
      example: "scale search --seconds 20",
      options: [
        Option("seconds", "N", help: tr("How long to look; 10 unless given")),
        Option("all", help: tr("Also list devices that are not known scales")), .json,
      ]
    ) { arguments, operations in
      let unit = try operations.unit()
      let heard = try search(seconds: arguments.seconds() ?? 10) { $0.devices }
      let devices = heard.filter { $0.family != nil || arguments.has("all") }
      if arguments.has("json") {
        try Terminal.print(array: devices.map(\.json))
      } else if devices.isEmpty {
        try Terminal.print(tr("No scale was heard. Step on it to wake it, and search again."))
      } else {
        try Terminal.print(table: devices.map { $0.row(unit: unit) })
      }
    }
  }

  static var diagnoseScale: Command {
    Command(
      name: "diagnose", operands: "ADDRESS", operandCount: 1...1,
      summary: tr("Print what an unknown scale broadcasts, without its address"),
      example: "scale diagnose C8:47:8C:12:34:56 > scale-log.txt",
      options: [Option("seconds", "N", help: tr("How long to listen; 30 unless given"))]
    ) { arguments, _ in
      let address = try arguments.address()
      let log = try search(seconds: arguments.seconds() ?? 30) { $0.diagnosticLog(of: address) }
      guard let log else {
        throw Failure(tr("No scale was heard. Step on it to wake it, and search again."))
      }
      try Terminal.print(log.trimmed)
    }
  }

  /// Searches for a while, and returns what `result` makes of it. It gives up at once if it cannot
  /// begin.
  private static func search<Value: Sendable>(
    seconds: Int, result: @MainActor (ScaleSearch) -> Value
  ) throws -> Value {
    try MainActor.assumeIsolated {
      let run = ScaleCommandRun()
      let search = ScaleSearch { event in
        if case .status(let problem) = event { run.note(status: problem) }
      }
      run.wait(seconds: seconds)
      search.stop()
      try run.check()
      return result(search)
    }
  }
}

extension FoundDevice {
  fileprivate func row(unit: WeightUnit) -> [String] {
    [
      address.description, family?.title ?? tr("Unknown device"),
      name?.withoutControlCharacters ?? "", weight?.text(in: unit) ?? "",
    ]
  }

  fileprivate var json: JSON {
    .object([
      "address": JSON(address.description), "family": JSON(family?.rawValue), "name": JSON(name),
      "kg": JSON(weight?.kilograms),
    ])
  }
}
