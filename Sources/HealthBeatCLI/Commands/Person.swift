import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var person: Command {
    var subcommands = [
      addPerson, listPeople, renamePerson, editPerson, removePerson, restorePerson, erasePerson,
    ]
    for index in subcommands.indices { subcommands[index].isForHousehold = true }
    return Command(
      name: "person", summary: tr("Add, list, rename and remove people"),
      example: "person add Kim --kind child", subcommands: subcommands)
  }

  private static var addPerson: Command {
    Command(
      name: "add", operands: "NAME", operandCount: 1...1,
      summary: tr("Add a person, with a diary of their own"),
      example: "person add Kim --kind child",
      options: profileOptions + [
        Option("backup", "FILE", help: tr("Fill their diary from a backup")), .json,
      ]
    ) { arguments, operations in
      let household = operations.household
      let name = arguments.operands[0]
      let (kind, colour) = (try arguments.personKind(), try arguments.colour())
      let isSynced = try arguments.isSynced() ?? true
      let person =
        if let path = arguments["backup"] {
          try household.add(
            fromBackup: path, named: name, kind: kind, colour: colour, isSynced: isSynced)
        } else {
          try household.add(named: name, kind: kind ?? .adult, colour: colour, isSynced: isSynced)
        }
      try Terminal.print(
        arguments.has("json")
          ? PersonListing(person, in: household).json.description
          : tr("Added {name}. Give --person with any command to act on their diary.", person.label))
    }
  }

  private static var listPeople: Command {
    Command(
      name: "list", summary: tr("List the people"), example: "person list",
      options: [Option("removed", help: tr("List those who have been removed instead")), .json]
    ) { arguments, operations in
      let household = operations.household
      let people = try arguments.has("removed") ? household.removedPeople() : household.people()
      let listings = people.map { PersonListing($0, in: household) }
      if arguments.has("json") {
        try Terminal.print(array: listings.map(\.json))
      } else {
        try Terminal.print(table: listings.map(\.cells))
      }
    }
  }

  private static var renamePerson: Command {
    Command(
      name: "rename", operands: "NAME NEW", operandCount: 2...2,
      summary: tr("Give a person another name"),
      example: "person rename Me Sam"
    ) { arguments, operations in
      let household = operations.household
      let old = try household.person(named: arguments.operands[0])
      let new = try household.edit(old.id, name: arguments.operands[1])
      try Terminal.print(tr("{old} is now called {new}.", old.label, new.label))
    }
  }

  private static var editPerson: Command {
    Command(
      name: "edit", operands: "NAME", operandCount: 1...1,
      summary: tr("Change a person’s kind or colour, or keep them out of sync"),
      example: "person edit Kim --sync off", options: profileOptions
    ) { arguments, operations in
      let household = operations.household
      let id = try household.person(named: arguments.operands[0]).id
      let (kind, colour) = (try arguments.personKind(), try arguments.colour())
      if let isSynced = try arguments.isSynced() { try household.setSynced(isSynced, for: id) }
      let person = try household.edit(id, kind: kind, colour: colour)
      try Terminal.print(table: [PersonListing(person, in: household).cells])
    }
  }

  private static var removePerson: Command {
    Command(
      name: "remove", operands: "NAME", operandCount: 1...1,
      summary: tr("Remove a person from this computer, and keep their diary as a backup"),
      example: "person remove Kim", options: [Option("yes", help: tr("Do not ask first"))]
    ) { arguments, operations in
      let household = operations.household
      let people = try household.people()
      let person = try people.person(named: arguments.operands[0])
      guard people.count > 1 else { throw HouseholdError.lastPerson }
      try Terminal.print(tr("Remove {name}?", person.label) + " " + person.removalText)
      try Terminal.requireConsent(arguments)
      let backup = try household.remove(person.id)
      try Terminal.print(
        tr("Removed. The backup is “{file}”. To bring them back:", backup),
        "  health-beat person restore \(person.id)")
    }
  }

  private static var restorePerson: Command {
    Command(
      name: "restore", operands: "NAME", operandCount: 1...1,
      summary: tr("Bring back a person who was removed"),
      example: "person restore Kim"
    ) { arguments, operations in
      let household = operations.household
      let person = try household.bringBack(household.removedPerson(named: arguments.operands[0]).id)
      try Terminal.print(tr("{name} is back.", person.label))
    }
  }

  private static var erasePerson: Command {
    Command(
      name: "erase", operands: "NAME", operandCount: 1...1,
      summary: tr("Delete the backup of a person who was removed"), example: "person erase Kim",
      options: [Option("yes", help: tr("Do not ask first"))]
    ) { arguments, operations in
      let person = try operations.household.removedPerson(named: arguments.operands[0])
      try Terminal.print(person.erasureText)
      try Terminal.requireConsent(arguments)
      try operations.household.erase(person)
    }
  }

  private static var profileOptions: [Option] {
    [
      Option(
        "kind", "adult|child|pet",
        help: tr("Children and pets get no BMI or remarks on losing weight")),
      Option(
        "colour", AvatarColour.allCases.map(\.rawValue).joined(separator: "|"),
        help: tr("The avatar’s colour")),
      Option("sync", "on|off", help: tr("Whether this computer syncs their diary")),
    ]
  }
}

extension Arguments {
  fileprivate func personKind() throws -> PersonKind? { try anyCase("kind") }
  fileprivate func colour() throws -> AvatarColour? { try anyCase("colour") }
  fileprivate func isSynced() throws -> Bool? { try choice("sync", ["on": true, "off": false]) }

  private func anyCase<Value: CaseIterable & RawRepresentable<String>>(_ option: String) throws
    -> Value?
  {
    try value(option) { word in
      guard let value = Value(rawValue: word.lowercased()) else {
        throw Failure(
          badInput: tr(
            "Choose one of: {words}.", Value.allCases.map(\.rawValue).joined(separator: ", ")))
      }
      return value
    }
  }
}

/// A person as `person list` gives them.
private struct PersonListing {
  let person: Person
  /// Nil if their diary cannot be read, which must not hide the others.
  let weighInCount: Int?

  init(_ person: Person, in household: Household) {
    self.person = person
    do {
      weighInCount = try household.operations(for: person.id).diary().history.count
    } catch {
      Terminal.warn("\(person.label): \(error.explanation)")
      weighInCount = nil
    }
  }

  var json: JSON {
    .object([
      "name": JSON(person.name),
      "kind": JSON(person.kind.rawValue),
      "weighIns": weighInCount.map { JSON($0) } ?? .null,
      "id": JSON(person.id.description),
      "label": JSON(person.label),
      "colour": JSON(person.colour.rawValue),
      "synced": JSON(person.isSynced),
    ])
  }

  var cells: [String] {
    let count = weighInCount.map { trn("{count} weigh-in", "{count} weigh-ins", $0) }
    let remark = person.removalDate?.description ?? (person.isSynced ? "" : tr("Kept out of sync"))
    return [person.label, person.kind.title, count ?? "", remark]
  }
}
