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
  package var added: [Entry] = []
  /// The entries as they are afterwards.
  package var changed: [Entry] = []
  package var removed: [Entry] = []
  package var settings: [SettingChange] = []
  /// The entries that were edited on two devices, where this merge makes one of the edits lose.
  package var conflicts: [Conflict] = []

  /// Whether the diary looks the same afterwards.
  package var isEmpty: Bool {
    added.isEmpty && changed.isEmpty && removed.isEmpty && settings.isEmpty
  }
}

/// The revisions that a merge will add to a diary, and their effect. Making a plan changes nothing.
struct MergePlan {
  private struct EntryStep {
    let lineage: Lineage<Revision>
    let additions: [Revision]
  }

  private(set) var effect = MergeEffect()
  private var entrySteps: [EntryStep] = []
  private var settingAdditions: [SettingRevision] = []
  private let arrivingStamps: [Stamp]

  /// Plans to add the revisions that the diary lacks, and any repairs, which are extra revisions
  /// that make every release show the same version. Each entry in the batch is checked for repairs,
  /// even if the diary already has all its revisions.
  init(merging batch: RevisionBatch, into database: Database) throws {
    arrivingStamps = batch.stamps
    // Keeping the batch's order leaves the rows nearly sorted by date, so the diary loads faster.
    for (id, revisions) in batch.entries.groupedInOrder(by: \.entry.id) {
      let lineage = try database.entryTable.lineage(of: id)
      let additions = lineage.additions(toMerge: revisions)
      guard !additions.isEmpty else { continue }
      entrySteps.append(EntryStep(lineage: lineage, additions: additions))
      noteEffect(from: lineage, to: lineage.adding(additions))
    }
    let knownSettings = try database.settingTable.revisions()
    for (key, revisions) in batch.settings.groupedInOrder(by: \.key) {
      let lineage = Lineage(knownSettings.filter { $0.key == key })
      settingAdditions += lineage.additions(toMerge: revisions)
    }
    effect.settings = SettingChange.all(
      from: Settings(knownSettings), to: Settings(knownSettings + settingAdditions))
  }

  /// Carries the plan out. Call it in the transaction in which the plan was made. A merge is not
  /// recorded in this computer's undo history.
  func apply(with writer: inout Writer) throws {
    for step in entrySteps {
      try writer.database.entryTable.append(step.additions, to: step.lineage)
    }
    try writer.database.settingTable.append(settingAdditions)
    for stamp in arrivingStamps { writer.clock.follow(stamp) }
  }

  private mutating func noteEffect(from before: Lineage<Revision>, to after: Lineage<Revision>) {
    switch (before.shownRevision?.entry, after.shownRevision?.entry) {
    case (nil, let new?): effect.added.append(new)
    case (let old?, nil): effect.removed.append(old)
    case (let old?, let new?) where old.weighIn != new.weighIn: effect.changed.append(new)
    default: break
    }
    guard let conflict = Conflict(after) else { return }
    let newlySetAside = conflict.setAside.without(before.losingChanges)
    if newlySetAside.contains(where: { !$0.isDeletion }) { effect.conflicts.append(conflict) }
  }
}

extension Lineage {
  /// Returns those of `arriving` that are new, followed by the repairs that are then called for.
  fileprivate func additions(toMerge arriving: [Item]) -> [Item] {
    let unknown = arriving.without(revisions)
    return unknown + adding(unknown).repairs
  }
}
