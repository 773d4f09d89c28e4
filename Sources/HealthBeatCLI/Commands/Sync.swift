import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

extension Command {
  static var sync: Command {
    Command(
      name: "sync", summary: tr("Run one round with the sync folder"), example: "sync",
      options: [
        Option("accept", help: tr("Also merge files that were held back as another person’s")),
        Option("accept-as", "NAME", help: tr("Make a new person of the files that were held back")),
        .json,
      ], isForHousehold: true
    ) { arguments, operations in
      guard let folder = operations.sync.folder else {
        throw Failure(tr("Sync is off. Choose a folder with “health-beat set sync-folder FOLDER”."))
      }
      guard !arguments.has("accept") || !arguments.has("accept-as") else {
        throw Failure(
          badInput: tr("{option} cannot be combined with {other}.", "--accept", "--accept-as"))
      }
      var run = SyncRun(for: operations)
      if let name = arguments["accept-as"] {
        run.newPeople = [
          try operations.household.acceptNewPerson(
            in: folder, besides: operations.personID, named: name)
        ]
      }
      try run.sync(everyone: !arguments.has("person"), acceptingHeldBack: arguments.has("accept"))
      try Terminal.print(arguments.has("json") ? [run.json.description] : run.lines)
      if !run.isComplete { throw Failure(tr("Not everyone could be synced.")) }
    }
  }
}

/// A round of sync for each person. One person's failure does not hold up the others.
private struct SyncRun {
  private struct Part {
    let person: Person
    let round: SyncRound
    let devices: [OtherDevice]
  }

  var newPeople: [Person] = []
  private(set) var isComplete = true
  /// Those of the person whom the command is about.
  private let operations: DiaryOperations
  private var parts: [Part] = []
  private var namesPeople = false

  init(for operations: DiaryOperations) { self.operations = operations }

  /// Only the files held back from the command's own person are ever accepted.
  mutating func sync(everyone: Bool, acceptingHeldBack: Bool) throws {
    let household = operations.household
    do {
      if everyone { newPeople += try household.discoverPeople() }
    } catch let error as ChosenFolderError {
      throw error
    } catch {
      Terminal.warn(error.explanation)
      isComplete = false
    }
    let all = try household.people()
    let people = all.filter { everyone || $0.id == operations.personID }
    namesPeople = all.count > 1 || all.first?.id != .first
    // The round at the top may hand weigh-ins to the others, which then send them on.
    for person in people.filter(\.syncsAtTop) + people.filter({ !$0.syncsAtTop }) {
      let isOwn = person.id == operations.personID
      let theirs = isOwn ? operations : household.operations(for: person.id)
      do {
        guard let round = try theirs.sync.run(acceptingHeldBack: acceptingHeldBack && isOwn) else {
          if people.count == 1 { throw Failure(tr("{name} is kept out of sync.", person.label)) }
          continue
        }
        parts.append(Part(person: person, round: round, devices: theirs.sync.status().otherDevices))
        let saveWarnings = isOwn ? [] : theirs.saveWarnings.map(\.message)
        for warning in round.warningLines(for: person) + saveWarnings {
          Terminal.warn(prefix(for: person) + warning)
        }
      } catch  where people.count > 1 {
        Terminal.warn(prefix(for: person) + error.explanation)
        isComplete = false
      }
    }
  }

  var lines: [String] {
    let arrivals = newPeople.map { tr("Added from another computer: {names}", $0.label) }
    return arrivals
      + parts.flatMap { part in
        part.round.summaryLines.map { prefix(for: part.person) + $0 }
          + part.round.snapshotLines(for: part.person) + part.round.conflictLines(for: part.person)
      }
  }

  /// The members at the top are about the command's own person.
  var json: JSON {
    let own = parts.first { $0.person.id == operations.personID }
    let people = parts.map {
      $0.round.json(of: $0.person, devices: $0.devices).adding([
        "name": JSON($0.person.name), "id": JSON($0.person.id.description),
      ])
    }
    return (own?.round ?? .idle).json(
      of: own?.person ?? operations.household.firstPersonAlone, devices: own?.devices ?? []
    ).adding([
      "people": .array(people), "newPeople": .array(newPeople.map { JSON($0.name) }),
    ])
  }

  private func prefix(for person: Person) -> String { namesPeople ? "\(person.label): " : "" }
}

extension SyncRound {
  fileprivate var summaryLines: [String] {
    guard !effect.isEmpty else { return [tr("Synced. Nothing new has arrived.")] }
    let entries = effect.entries
    let records = effect.records
    let summary = tr(
      "Synced. Entries added: {added}, changed: {changed}, removed: {removed}. Settings changed: {settings}.",
      entries.added.count.text, entries.changed.count.text, entries.removed.count.text,
      effect.settings.count.text)
    guard !records.isEmpty else { return [summary] }
    let recordSummary = tr(
      "Measurements and events added: {added}, changed: {changed}, removed: {removed}.",
      records.added.count.text, records.changed.count.text, records.removed.count.text)
    return [summary, recordSummary]
  }

  fileprivate func warningLines(for person: Person) -> [String] {
    let wayToAccept =
      tr("If they are yours, merge them with “{command}”.", person.command("sync --accept")) + " "
      + tr(
        "If not, “{command}” adds them as a new person.", person.command("sync --accept-as NAME"))
    return warnings.map { warning in
      warning.heldBackDeviceName == nil ? warning.message : "\(warning.message) \(wayToAccept)"
    }
  }

  /// Says why a snapshot was taken, and how to go back to it.
  fileprivate func snapshotLines(for person: Person) -> [String] {
    guard let snapshot else { return [] }
    guard removedMany else {
      return [
        tr("A new computer has joined. To go back to the diary as it was before:"),
        "  " + person.command("restore \(shellQuoted(snapshot.path))"),
      ]
    }
    return [
      trn(
        "Another computer has removed {count} entry. To bring it back:",
        "Another computer has removed {count} entries. To bring them back:",
        effect.removed.count + effect.recordsRemovedSeparately.count),
      "  " + person.command("restore --missing-only \(shellQuoted(snapshot.path))"),
    ]
  }

  fileprivate func conflictLines(for person: Person) -> [String] {
    let conflicts =
      effect.conflicts.map { "\($0.entry.id)  \($0.entry.date)" }
      + effect.recordConflicts.map { Terminal.line($0.item) }
    guard !conflicts.isEmpty else { return [] }
    let mostEntriesListed = 10
    let heading = trn(
      "{count} entry was changed on two computers, and one edit was set aside. “{command}” shows it.",
      "{count} entries were changed on two computers, and edits were set aside. “{command}” shows them.",
      conflicts.count, person.command("conflicts"))
    let listed = conflicts.prefix(mostEntriesListed).map { "  " + $0 }
    return [heading] + listed
  }

  fileprivate func json(of person: Person, devices: [OtherDevice]) -> JSON {
    let conflictIDs =
      effect.conflicts.map(\.item.id.description)
      + effect.recordConflicts.map(\.item.id.description)
    return .object([
      "added": JSON(effect.added.count),
      "changed": JSON(effect.entries.changed.count),
      "removed": JSON(effect.removed.count),
      "records": .object([
        "added": JSON(effect.records.added.count),
        "changed": JSON(effect.records.changed.count),
        "removed": JSON(effect.records.removed.count),
      ]),
      "settings": JSON(effect.settings.count),
      "sent": JSON(hasSent),
      "devices": .array(devices.map { JSON($0.name) }),
      "warnings": .array(warningLines(for: person).map { JSON($0) }),
      "heldBack": .array(warnings.compactMap(\.heldBackDeviceName).map { JSON($0) }),
      "setAside": .array(conflictIDs.map { JSON($0) }),
      "snapshot": JSON(snapshot?.path),
    ])
  }
}
