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
      let unit = try operations.unit()
      let entries = ItemPrinter<Revision>(
        line: { Terminal.line($0.id, $0.weighIn, unit: unit) }, json: { JSON($0.id, $0.weighIn) })
      let records = ItemPrinter<RecordRevision>(line: Terminal.line, json: JSON.init)
      if let id = arguments["use"] {
        if let versions = try RecordID(id).map(operations.revisionsSetAside), !versions.isEmpty {
          return try records.use(oneOf: versions, arguments, takeUp: operations.takeUp)
        }
        let versions = try EntryID(id).map(operations.revisionsSetAside) ?? []
        return try entries.use(oneOf: versions, arguments, takeUp: operations.takeUp)
      }
      guard !arguments.has("number") else { throw Failure(badInput: tr("--number needs --use.")) }
      let ofEntries = try operations.conflicts()
      let ofRecords = try operations.recordConflicts()
      if arguments.has("json") {
        try Terminal.print(
          array: ofEntries.flatMap(entries.objects) + ofRecords.flatMap(records.objects))
      } else if ofEntries.isEmpty, ofRecords.isEmpty {
        try Terminal.print(tr("No change has been set aside."))
      } else {
        let hint = tr("To use a version that was set aside: health-beat conflicts --use ID")
        try Terminal.print(
          ofEntries.flatMap(entries.lines) + ofRecords.flatMap(records.lines) + [hint])
      }
    }
  }
}

/// Prints the conflicts of entries, or those of records.
private struct ItemPrinter<Change: ItemRevision> {
  let line: (Change.Item) -> String
  let json: (Change.Item) -> JSON

  func lines(for conflict: ItemConflict<Change>) -> [String] {
    let versions = zip(1..., conflict.setAside).map { number, revision in
      let text = revision.isDeletion ? tr("Deleted") : line(revision.item)
      return "  " + tr("Set aside ({number}): {entry}", number.text, text)
    }
    return [line(conflict.item)] + versions
  }

  /// One object for each version that was set aside.
  func objects(for conflict: ItemConflict<Change>) -> [JSON] {
    zip(1..., conflict.setAside).map { number, revision in
      .object([
        "id": JSON(conflict.item.id.description),
        "number": JSON(number),
        "current": json(conflict.item),
        "setAside": object(for: revision),
      ])
    }
  }

  /// Takes up the version that `--number` names, and prints it.
  func use(oneOf versions: [Change], _ arguments: Arguments, takeUp: (Change) throws -> Void) throws
  {
    guard !versions.isEmpty else {
      throw Failure(
        badInput: tr(
          "No change to “{text}” has been set aside. See “health-beat conflicts”.",
          arguments["use"] ?? ""))
    }
    let number = try arguments.wholeNumber("number", in: 1...versions.count) ?? 1
    let version = versions[number - 1]
    try takeUp(version)
    if arguments.has("json") {
      try Terminal.print(object(for: version).description)
    } else if version.isDeletion {
      try Terminal.print(tr("Deleted: {entry}", line(version.item)))
    } else {
      try Terminal.print(line(version.item))
    }
  }

  /// The item as a revision has it, or null for a deletion.
  private func object(for revision: Change) -> JSON {
    revision.isDeletion ? .null : json(revision.item)
  }
}
