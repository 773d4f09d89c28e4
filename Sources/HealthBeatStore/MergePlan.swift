import HealthBeatModel

/// How a setting's stored text changes.
package struct SettingChange: Equatable, Sendable {
  package let key: Settings.Key
  package let old: String?
  package let new: String?

  /// Returns the differences between two sets of settings.
  static func all(from old: Settings, to new: Settings) -> [SettingChange] {
    Settings.Key.allCases.filter { old[$0] != new[$0] }.map { key in
      SettingChange(key: key, old: old[key], new: new[key])
    }
  }
}

/// What a merge does to the diary, as a person sees it.
package struct MergeEffect: Equatable, Sendable {
  package var entries = ItemChanges<Entry>()
  package var records = ItemChanges<StoredRecord>()
  package var settings: [SettingChange] = []
  /// The entries and records that were edited on two devices, where this merge makes one of the
  /// edits lose.
  package var conflicts: [Conflict] = []
  package var recordConflicts: [RecordConflict] = []

  /// The entries that are added, and those that are removed.
  package var added: [Entry] { entries.added }
  package var removed: [Entry] { entries.removed }

  /// Whether the diary looks the same afterwards.
  package var isEmpty: Bool { entries.isEmpty && records.isEmpty && settings.isEmpty }

  /// The records that are removed, apart from the measurements of weigh-ins that are removed too.
  package var recordsRemovedSeparately: [StoredRecord] {
    let removedIDs = Set(removed.map(\.id))
    return records.removed.filter { $0.content.weighIn.map(removedIDs.contains) != true }
  }
}

/// The revisions that a merge will add to a diary, and their effect. Making a plan changes nothing.
struct MergePlan {
  private(set) var effect = MergeEffect()
  private let entries: TablePlan<Revision>
  private let records: TablePlan<RecordRevision>
  private var settingAdditions: [SettingRevision] = []
  private let arrivingStamps: [Stamp]

  /// Plans to add the revisions that the diary lacks, and any repairs, which are extra revisions
  /// that make every release show the same version. Each item in the batch is checked for repairs,
  /// even if the diary already has all its revisions.
  init(merging batch: RevisionBatch, into database: Database) throws {
    arrivingStamps = batch.stamps
    entries = try TablePlan(merging: batch.entries, into: database.entryTable)
    records = try TablePlan(merging: batch.records, into: database.recordTable)
    let knownSettings = try database.settingTable.revisions()
    for (key, revisions) in batch.settings.groupedInOrder(by: \.key) {
      let lineage = Lineage(knownSettings.filter { $0.key == key })
      settingAdditions += lineage.additions(toMerge: revisions)
    }
    effect.entries = entries.changes
    effect.conflicts = entries.conflicts
    effect.records = try records.changes.placed(oldIn: database, newIn: database)
    effect.recordConflicts = try records.conflicts.map(database.placing)
    effect.settings = SettingChange.all(
      from: Settings(knownSettings), to: Settings(knownSettings + settingAdditions))
  }

  /// Carries the plan out. Call it in the transaction in which the plan was made. A merge is not
  /// recorded in this computer's undo history.
  func apply(with writer: inout Writer) throws {
    try entries.apply(to: writer.database.entryTable)
    try records.apply(to: writer.database.recordTable)
    try writer.database.settingTable.append(settingAdditions)
    for stamp in arrivingStamps { writer.clock.follow(stamp) }
  }
}

/// The part of a `MergePlan` that is about the entries, or about the records.
private struct TablePlan<Stored: StoredRevision> {
  private(set) var changes = ItemChanges<Stored.Item>()
  private(set) var conflicts: [ItemConflict<Stored>] = []
  private var steps: [(lineage: Lineage<Stored>, additions: [Stored])] = []

  init(merging arriving: [Stored], into table: RevisionTable<Stored>) throws {
    // Keeping the batch's order leaves the rows nearly sorted by date, so the diary loads faster.
    for (id, revisions) in arriving.groupedInOrder(by: \.item.id) {
      let lineage = try table.lineage(of: id)
      let additions = lineage.additions(toMerge: revisions)
      guard !additions.isEmpty else { continue }
      steps.append((lineage, additions))
      noteEffect(from: lineage, to: lineage.adding(additions))
    }
  }

  func apply(to table: RevisionTable<Stored>) throws {
    for step in steps { try table.append(step.additions, to: step.lineage) }
  }

  private mutating func noteEffect(from before: Lineage<Stored>, to after: Lineage<Stored>) {
    changes.note(old: before.shownRevision?.item, new: after.shownRevision?.item)
    guard let conflict = ItemConflict(after) else { return }
    let newlySetAside = conflict.setAside.without(before.losingChanges)
    if newlySetAside.contains(where: { !$0.isDeletion }) { conflicts.append(conflict) }
  }
}

extension Lineage {
  /// Returns those of `arriving` that are new, followed by the repairs that are then called for.
  fileprivate func additions(toMerge arriving: [Item]) -> [Item] {
    let unknown = arriving.without(revisions)
    return unknown + adding(unknown).repairs
  }
}
