import HealthBeatModel

/// The columns from which one weigh-in of a row is read. Most tables are one group. Months side by
/// side are a group each, and so are morning and evening, or a column for each person.
struct ColumnGroup {
  /// Each has a role. Only weights can share one: they are then the same weight in several units.
  let columns: [Column]
  /// Whose weigh-ins these are, if a heading or a title says so.
  var person: String?

  /// The first column that holds a weight, body fat or a measurement. It is nil if there is none.
  var firstValueIndex: Int? {
    if columns[.measureName] != nil { return columns[.measureValue]?.index }
    return columns.filter { $0.role == .weight || $0.role?.isDetail == true }.map(\.index).min()
  }

  /// Makes a group for each weight of a block. They all share its date, unit and note.
  static func groups(in block: [Column], namingPeople: Bool) -> [ColumnGroup] {
    var weightSets: [[Column]] = []
    for column in block where column.role == .weight {
      let same = weightSets.firstIndex { $0.allSatisfy(column.isInAnotherUnit) }
      if let same { weightSets[same].append(column) } else { weightSets.append([column]) }
    }
    let details = block.filter { $0.role?.isDetail == true }
    let times = block.filter { $0.role == .time }
    var shared: [Column] = []
    for column in block {
      guard let role = column.role, !role.isDetail, ![.ignore, .weight, .time].contains(role) else {
        continue
      }
      if role == .leftoverPounds || shared[role] == nil { shared.append(column) }
    }

    let owners = weightSets.map { (index: $0[0].index, name: $0[0].heading.possibleName) }
    let detailsByOwner = Dictionary(grouping: details) { owner(of: $0, among: owners) }
    return (weightSets.isEmpty ? [[]] : weightSets).enumerated().map { number, weights in
      let ownDetails = detailsByOwner[number] ?? []
      let time =
        times.count == weightSets.count && !times.isEmpty ? [times[number]] : Array(times.prefix(1))
      return ColumnGroup(
        columns: shared + time + weights + best(of: ownDetails, for: weights.first),
        person: namingPeople ? weights.first?.heading.possibleName : nil)
    }
  }

  /// Returns the place among some weights of the one that a column of body fat or a measurement
  /// belongs to: the one with the same name, or else the nearest before it.
  private static func owner(of detail: Column, among weights: [(index: Int, name: String?)]) -> Int
  {
    guard weights.count > 1 else { return 0 }
    let name = detail.heading.possibleName
    return weights.firstIndex { name != nil && $0.name == name }
      ?? weights.lastIndex { $0.index < detail.index } ?? 0
  }

  /// Keeps one column for each field. One that has values is preferred, then one that needs no
  /// converting, and then the first after the weight, since a plan's columns may come before it.
  private static func best(of details: [Column], for weight: Column?) -> [Column] {
    func rank(_ column: Column) -> (Int, Int, Int, Int) {
      let isBeforeWeight = column.index < weight?.index ?? 0
      return (
        column.values.isEmpty ? 1 : 0, column.needsWeight ? 1 : 0, isBeforeWeight ? 1 : 0,
        column.index
      )
    }
    var kept: [Column] = []
    for column in details.sorted(by: { rank($0) < rank($1) }) {
      let role = column.role ?? .ignore
      if !kept.contains(where: { role.fillsSameField(as: $0.role ?? .ignore) }) {
        kept.append(column)
      }
    }
    return kept.sorted { $0.index < $1.index }
  }
}

extension Column {
  /// Whether the cells are masses of something that is kept as a share, or the other way round.
  fileprivate var needsWeight: Bool {
    guard case .measurement(let kind) = role else { return role == .fatMass }
    if case .mass = unit { return kind.metricUnit == .percent }
    return unit == .percent && kind.metricUnit == .kilograms
  }
}
