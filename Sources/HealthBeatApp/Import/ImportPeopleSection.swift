import GTKSupport
import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// Lists the people who were found in an import's files, and asks whose diary each one's rows are for.
@MainActor
final class ImportPeopleSection: Owner {
  /// An item of a group's list of choices.
  private enum Choice: Equatable {
    case person(PersonID)
    case newPerson(PersonKind)
    case leaveOut
  }

  private struct GroupRows {
    let group: ImportGroup
    let destination: ComboRow
    let name: EntryRow
  }

  let lifetime = Lifetime()
  let box: Box
  /// Emitted when the user has changed `destinations`.
  let destinationsChanged = Signal<Void>()

  private let list = BoxedList(accessibleName: tr("People"))
  private let remarkLabel = Label(remark: "")
  private let overflowLabel = Label(remark: "")
  private var rows: [GroupRows] = []
  private var people: [Person] = []
  private var choices: [Choice] = []

  init() { box = Box(section: tr("People"), remarkLabel, list, overflowLabel) }

  /// Where the rows of each group are to go. A group that is missing is left out. It is nil until
  /// groups have been shown.
  var destinations: [ImportGroup.ID: ImportDestination]? {
    guard !rows.isEmpty else { return nil }
    var destinations: [ImportGroup.ID: ImportDestination] = [:]
    for row in rows {
      switch choice(in: row) {
      case .person(let id): destinations[row.group.id] = .person(id)
      case .newPerson(let kind): destinations[row.group.id] = .newPerson(row.name.text, kind)
      case .leaveOut: break
      }
    }
    return destinations
  }

  /// The groups that `destinations` is about.
  var groupIDs: [ImportGroup.ID] { rows.map(\.group.id) }

  func reset() {
    rows = []
    list.setRows([])
    box.isVisible = false
  }

  /// The user's choices stay for as long as the groups are the same.
  func show(_ plan: HouseholdImport?, unit: WeightUnit, showsWeights: Bool) {
    guard let plan else { return reset() }
    let groups = Array(plan.groups.prefix(ImportGroup.mostOffered))
    if Set(groups.map(\.id)) != Set(groupIDs) { makeRows(for: groups, plan: plan) }
    for (index, row) in rows.enumerated() {
      let group = groups.first { $0.id == row.group.id } ?? row.group
      let weight = showsWeights ? group.usualWeight?.text(in: unit) : nil
      let title = group.name ?? weight.map { tr("About {weight}", $0) }
      row.destination.title = title ?? tr("Person {number}", (index + 1).text)
      row.destination.subtitle = trn("{count} weigh-in", "{count} weigh-ins", group.weighInCount)
    }
    remarkLabel.text =
      groups.contains { $0.name != nil }
      ? tr("Choose a diary for each person’s rows.")
      : tr("These weights look like different people’s. Choose a diary for each.")
    let overflow = plan.groups.count - groups.count
    overflowLabel.show(
      overflow == 0
        ? nil : trn("{count} more name is left out.", "{count} more names are left out.", overflow))
    box.isVisible = true
  }

  /// Puts the focus in the first empty name of a new person. Returns false if there is none.
  func focusMissingName() -> Bool {
    guard let row = rows.first(where: { $0.name.isVisible && $0.name.text.trimmed.isEmpty }) else {
      return false
    }
    row.name.focusAndSelectAll()
    return true
  }

  private func makeRows(for groups: [ImportGroup], plan: HouseholdImport) {
    people = plan.people
    choices = plan.people.map { .person($0.id) } + PersonKind.allCases.map(Choice.newPerson)
    choices.append(.leaveOut)
    let titles = plan.people.map(\.label) + PersonKind.allCases.map(\.newTitle) + [tr("Leave Out")]
    rows = groups.map { group in
      let interface = Interface("import-group")
      let row = GroupRows(
        group: group, destination: interface["destination"], name: interface["name"])
      row.name.text = group.name ?? ""
      row.destination.setChoices(titles)
      let suggested = Self.choice(for: plan.destinations[group.id])
      row.destination.selectedIndex = choices.firstIndex(of: suggested) ?? choices.count - 1
      row.destination.onSelect(owner: self) { section in
        section.showNameRows()
        section.destinationsChanged.emit()
      }
      return row
    }
    list.setRows(rows.flatMap { [$0.destination, $0.name] })
    list.nameBuiltInControls()
    showNameRows()
  }

  /// A new person is asked for a name only if the file gives none that can be used.
  private func showNameRows() {
    for row in rows {
      guard case .newPerson = choice(in: row) else {
        row.name.isVisible = false
        continue
      }
      row.name.isVisible =
        row.group.name.map { name in people.contains { $0.isCalled(name) } } ?? true
    }
  }

  private func choice(in row: GroupRows) -> Choice {
    let index = row.destination.selectedIndex
    return choices.indices.contains(index) ? choices[index] : .leaveOut
  }

  private static func choice(for destination: ImportDestination?) -> Choice {
    switch destination {
    case .person(let id): .person(id)
    case .newPerson(_, let kind): .newPerson(kind)
    case nil: .leaveOut
    }
  }
}

extension PersonKind {
  fileprivate var newTitle: String {
    switch self {
    case .adult: tr("New Adult")
    case .child: tr("New Child")
    case .pet: tr("New Pet")
    }
  }
}
