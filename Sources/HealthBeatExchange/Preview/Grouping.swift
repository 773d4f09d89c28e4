import HealthBeatModel

/// Tells whose each row of an import is: by the name that its table gives it, or else by its weight.
struct Grouping: Sendable {
  /// The groups with the most weigh-ins come first. One person's files have a single group.
  private(set) var groups: [ImportGroup] = []
  /// The indices of each group's rows, in order.
  private var weighIns: [ImportGroup.ID: [Int]] = [:]
  private var measurements: [ImportGroup.ID: [Int]] = [:]

  init(of rows: ResolvedRows) {
    var names: [ImportGroup.ID: String] = [:]
    var idsByName: [String: ImportGroup.ID] = [:]
    func id(of person: String?) -> ImportGroup.ID {
      guard let person else { return .range(0) }
      if let known = idsByName[person] { return known }
      let id = ImportGroup.ID.name(person.groupKey)
      idsByName[person] = id
      if names[id] == nil { names[id] = person }
      return id
    }
    for (index, row) in rows.weighIns.enumerated() {
      weighIns[id(of: row.person), default: []].append(index)
    }
    for (index, row) in rows.measurements.enumerated() {
      measurements[id(of: row.person), default: []].append(index)
    }
    splitUnnamedRows(of: rows)
    // Rows without a name belong to the only name that there is, unless their weights say otherwise.
    if names.count == 1, let only = names.keys.first, weighIns[.range(1)] == nil {
      joinUnnamedRows(to: only, in: rows)
    }

    groups = Set(weighIns.keys).union(measurements.keys).map { id in
      let members = (weighIns[id] ?? []).map { rows.weighIns[$0].weighIn }
      return ImportGroup(id: id, name: names[id], weighIns: members)
    }
    groups.sort { ($1.weighInCount, $0.option) < ($0.weighInCount, $1.option) }
  }

  /// Returns the rows of some groups.
  func rows(of ids: [ImportGroup.ID], among all: ResolvedRows) -> ResolvedRows {
    let ids = Set(ids)
    return ResolvedRows(
      weighIns: ids.flatMap { weighIns[$0] ?? [] }.sorted().map { all.weighIns[$0] },
      measurements: ids.flatMap { measurements[$0] ?? [] }.sorted().map { all.measurements[$0] },
      records: ids.contains(.range(0)) || groups.count == 1 ? all.records : [])
  }

  /// Our own export is one person's diary, whatever they put in it.
  private mutating func splitUnnamedRows(of rows: ResolvedRows) {
    guard let unnamed = weighIns[.range(0)],
      !unnamed.allSatisfy({ rows.weighIns[$0].hasIDFromFile && rows.weighIns[$0].fileNumber == 0 })
    else { return }
    let people = WeightRanges.people(among: unnamed.map { rows.weighIns[$0].weighIn })
    for (number, places) in people.enumerated() {
      weighIns[.range(number)] = places.map { unnamed[$0] }
    }
  }

  private mutating func joinUnnamedRows(to named: ImportGroup.ID, in rows: ResolvedRows) {
    let joined = ((weighIns[named] ?? []) + (weighIns[.range(0)] ?? [])).sorted()
    guard
      weighIns[.range(0)] == nil
        || WeightRanges.people(among: joined.map { rows.weighIns[$0].weighIn }).isEmpty
    else { return }
    weighIns = [named: joined]
    measurements = [named: Array(rows.measurements.indices)]
  }
}
