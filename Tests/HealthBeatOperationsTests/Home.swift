import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import TestSupport

/// One computer's household, in a folder of its own.
final class Home {
  let household: Household
  private let folder: ScratchFolder

  init(syncingWith shared: ScratchFolder? = nil) throws {
    folder = try ScratchFolder()
    household = Household(folder: folder.path)
    try first.sync.setFolder(shared?.path)
  }

  var first: DiaryOperations { household.operations(for: .first) }

  func diary(of name: String) throws -> DiaryOperations {
    household.operations(for: try household.person(named: name).id)
  }

  /// Adds a weigh-in on each of some days in March.
  func log(_ kilograms: Double, on days: ClosedRange<Int> = 1...6, for name: String) throws {
    let operations = try diary(of: name)
    for number in days {
      let moment = Moment(date: day("2026-02-28") + number)
      try operations.add(WeighIn(moment: moment, weight: Weight(parsing: "\(kilograms) kg")))
    }
  }

  /// Each person's weights, by their label.
  func weights() throws -> [String: [Double]] {
    let pairs = try household.people().map { person in
      (
        person.label,
        try household.operations(for: person.id).verifiedDiary().history.map(\.weight.kilograms)
      )
    }
    return Dictionary(uniqueKeysWithValues: pairs)
  }

  /// Syncs everyone, and returns the warnings.
  @discardableResult
  func sync() throws -> [SyncWarning] {
    try household.discoverPeople()
    return try household.people().flatMap {
      try household.operations(for: $0.id).sync.run()?.warnings ?? []
    }
  }
}

/// Syncs until everything has reached everyone, and returns the warnings that remain.
@discardableResult
func settle(_ homes: Home...) throws -> [SyncWarning] {
  for home in homes + homes { try home.sync() }
  return try homes.flatMap { try $0.sync() }
}

func times(_ count: Int, _ kilograms: Double) -> [Double] {
  Array(repeating: kilograms, count: count)
}
