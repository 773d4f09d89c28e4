import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var conflicts: Command {
    Command(
      name: "conflicts", summary: tr("Show the changes that sync set aside, or use one"),
      example: "conflicts --use 1f3a-09bc-11d2-77e0",
      options: [
        Option("use", "ID", help: tr("Give this entry the version that was set aside")),
        Option("number", "N", help: tr("Which version to use, if there are several")),
        .json,
      ]
    ) { arguments, operations in
      try operations.verify()
      if arguments.has("use") { return try useVersion(arguments, operations) }
      guard !arguments.has("number") else { throw Failure(badInput: tr("--number needs --use.")) }
      let conflicts = try operations.conflicts()
      if arguments.has("json") {
        try Terminal.print(array: conflicts.flatMap(\.json))
      } else if conflicts.isEmpty {
        try Terminal.print(tr("No change has been set aside."))
      } else {
        let unit = try operations.unit()
        let hint = tr("To use a version that was set aside: health-beat conflicts --use ID")
        try Terminal.print(conflicts.flatMap { $0.lines(unit: unit) } + [hint])
      }
    }
  }
}

private func useVersion(_ arguments: Arguments, _ operations: DiaryOperations) throws {
  let text = arguments["use"] ?? ""
  let versions = try EntryID(text).map(operations.revisionsSetAside) ?? []
  guard !versions.isEmpty else {
    throw Failure(
      badInput: tr("No change to “{text}” has been set aside. See “health-beat conflicts”.", text))
  }
  let number = try arguments.wholeNumber("number", in: 1...versions.count) ?? 1
  let version = versions[number - 1]
  try operations.takeUp(version)
  let entry = version.entry
  let unit = try operations.unit()
  if arguments.has("json") {
    try Terminal.print(version.json.description)
  } else if version.isDeletion {
    try Terminal.print(tr("Deleted: {entry}", Terminal.line(entry.id, entry.weighIn, unit: unit)))
  } else {
    try Terminal.print(Terminal.line(entry.id, entry.weighIn, unit: unit))
  }
}

extension Conflict {
  fileprivate func lines(unit: WeightUnit) -> [String] {
    let versions = zip(1..., setAside).map { number, revision in
      let line = revision.weighIn.map { Terminal.line(entry.id, $0, unit: unit) }
      return "  " + tr("Set aside ({number}): {entry}", number.text, line ?? tr("Deleted"))
    }
    return [Terminal.line(entry.id, entry.weighIn, unit: unit)] + versions
  }

  /// One object for each version that was set aside.
  fileprivate var json: [JSON] {
    zip(1..., setAside).map { number, revision in
      .object([
        "id": JSON(entry.id.description),
        "number": JSON(number),
        "current": JSON(entry.id, entry.weighIn),
        "setAside": revision.json,
      ])
    }
  }
}

extension Revision {
  /// The entry as this revision has it, or null for a deletion.
  fileprivate var json: JSON { weighIn.map { JSON(entry.id, $0) } ?? .null }
}
