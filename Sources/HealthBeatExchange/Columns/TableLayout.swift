import HealthBeatModel

/// The one step that gives a table's columns their roles. A person's choices come first, then what
/// the source or the app's format knows, and the rest is guessed.
struct TableLayout {
  /// Every column of the table, with the role in which it is read.
  private(set) var columns: [Column]
  private(set) var groups: [ColumnGroup] = []
  /// The indices of the columns that could hold the weights, with the likeliest first.
  private(set) var weightCandidates: [Int] = []
  /// Whether the weights can be read without asking which column they are in.
  private(set) var isWeightCertain = true
  /// Whether a heading, an app's format or the person says that this table holds weights.
  private(set) var namesWeights: Bool
  /// The person's choices that are meant for this table.
  let choices: [ColumnChoice]

  init(of table: PlainTable, options: ReadingOptions) {
    choices = options.columns.filter { $0.applies(to: table) }
    columns = table.columns
    namesWeights = table.app != nil
    for column in columns where column.role == nil && column.meaning != .weight {
      let ownKind = options.ownKinds.first(where: column.heading.names)
      if column.meaning != .date {
        columns[column.index].role = ownKind.map(ColumnRole.measurement)
      }
    }
    applyChoices()
    let givenRoles = columns.compactMap(\.role)
    if !givenRoles.contains(.date) { RoleGuess.findDates(in: &columns) }

    // Weights that a command names together are one person's. In the window, each group is shown.
    let mayBePeople = choices.allSatisfy { $0.role != .weight || $0.isForOneTable }
    let blocks = blocks
    let titledPeople = Self.people(above: blocks, in: table)
    for (block, person) in zip(blocks, titledPeople) {
      let guess = RoleGuess(block, of: table, givenRoles: givenRoles)
      let namingPeople = mayBePeople && guess.isColumnForEachPerson
      for var group in ColumnGroup.groups(in: guess.columns, namingPeople: namingPeople) {
        if group.person == nil { group.person = person }
        groups.append(group)
      }
      weightCandidates += guess.weightCandidates.map(\.index)
      if !guess.isWeightCertain { isWeightCertain = false }
    }
    groups.removeAll { $0.firstValueIndex == nil }
    // Beside a block that names its weights, one that does not is about something else.
    if !givenRoles.contains(.weight), groups.contains(where: \.namesWeights) {
      groups.removeAll { $0.columns[.weight] != nil && !$0.namesWeights }
    }
    if groups.contains(where: \.namesWeights) { namesWeights = true }
    recordRolesInUse()
  }

  private mutating func applyChoices() {
    var chosenRoles: [Int: ColumnRole] = [:]
    let headings = columns.map(\.heading)
    for choice in choices {
      for index in choice.indices(among: headings) {
        chosenRoles[index] = choice.role
        // A number given to a command may be meant for another sheet.
        if choice.role == .weight, choice.isForOneTable || Int(choice.column) == nil {
          namesWeights = true
        }
      }
    }
    for column in columns {
      let isReplaced = column.role.map { chosenRoles.values.contains(where: $0.fillsSameField) }
      let keptRole = isReplaced == true && column.role != .ignore ? nil : column.role
      columns[column.index].role = chosenRoles[column.index] ?? keptRole
    }
  }

  /// The columns, cut before each date after the first. If the columns before the first date are
  /// repeated too, as in `weight,date,weight,date`, the cut is before those.
  private var blocks: [[Column]] {
    let dates = columns.indices.filter { columns[$0].role == .date }
    var starts = [0]
    for (previous, date) in zip(dates, dates.dropFirst()) {
      let start = date - dates[0]
      let repeatsStart =
        start > previous && columns[start].heading.hasSameText(as: columns[0].heading)
      starts.append(repeatsStart ? start : date)
    }
    return zip(starts, starts.dropFirst() + [columns.count]).map { Array(columns[$0..<$1]) }
  }

  /// Returns the name that stands above each block, or in the heading of its weights. Unless each
  /// has one and they differ, they are not people's.
  private static func people(above blocks: [[Column]], in table: PlainTable) -> [String?] {
    guard blocks.count > 1 else { return [nil] }
    let title = table.titles.last { !$0.isBlank }
    let names = blocks.map { block in
      let aboveBlock = block.lazy.compactMap { ColumnHeading(title?[$0.index] ?? "").possibleName }
      let weight =
        block.first { $0.meaning == .weight } ?? block.first { $0.role == nil && $0.holdsWeights }
      return aboveBlock.first ?? weight?.heading.possibleName
    }
    return Set(names).count > 1 && !names.contains(nil) ? names : blocks.map { _ in nil }
  }

  /// A column that no group reads is not imported. Dates keep their role even then, so that a
  /// person who is choosing columns has only the weight left to find.
  private mutating func recordRolesInUse() {
    for column in columns where column.role == nil || !groups.isEmpty {
      columns[column.index].role = .ignore
    }
    for column in groups.flatMap(\.columns) { columns[column.index].role = column.role }
  }
}

extension ColumnGroup {
  fileprivate var namesWeights: Bool {
    columns[.measureName] != nil || columns[.weight]?.meaning == .weight
  }
}
