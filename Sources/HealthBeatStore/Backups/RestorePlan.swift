import HealthBeatModel
import Platform

/// What restoring a backup would do. Each list is oldest first.
package struct RestorePlan: Sendable {
  package typealias Edit = (now: Entry, restored: Entry)
  package typealias SettingEdit = (key: Settings.Key, now: String?, restored: String?)

  /// How many entries the backup holds.
  package let entryCount: Int
  /// In the diary, and not in the backup.
  package let removed: [Entry]
  package let changed: [Edit]
  /// In the backup, and not in the diary.
  package let broughtBack: [Entry]
  package let settings: [SettingEdit]
  /// Whether sync is on, so that all of this will happen on the other devices too.
  package let isSynced: Bool

  package var isEmpty: Bool {
    removed.isEmpty && changed.isEmpty && broughtBack.isEmpty && settings.isEmpty
  }

  init(from now: Contents, to restored: Contents, isSynced: Bool) {
    let kept = Set(restored.history.lazy.map(\.id))
    let present = Dictionary(now.history.lazy.map { ($0.id, $0) }) { first, _ in first }
    entryCount = restored.history.count
    removed = now.history.filter { !kept.contains($0.id) }
    changed = restored.history.compactMap { entry in
      present[entry.id].flatMap { $0.weighIn == entry.weighIn ? nil : ($0, entry) }
    }
    broughtBack = restored.history.filter { present[$0.id] == nil }
    settings = Settings.Key.allCases.filter { now.settings[$0] != restored.settings[$0] }
      .map { ($0, now.settings[$0], restored.settings[$0]) }
    self.isSynced = isSynced
  }

  /// One side of the comparison.
  typealias Contents = (history: History, settings: Settings)
}

extension Store {
  /// Compares a backup or a snapshot with the diary, and changes nothing. It throws
  /// `StoreError.damaged` only for the diary, never for the file.
  package func planRestore(from file: String) throws -> RestorePlan {
    let backup = try readBackup(file).database
    try verify()
    let diary = try diary()
    let plan = RestorePlan(
      from: (diary.history, diary.settings),
      to: (History(try backup.entries()), try backup.settings()), isSynced: syncFolder != nil)
    guard plan.entryCount > 0 || plan.removed.isEmpty else {
      throw Failure(tr("“{file}” holds no entries. Restoring it would only empty the diary.", file))
    }
    return plan
  }

  /// Does what the plan says and no more, as one undoable change: whatever was added or changed
  /// since it was made stays. Returns none where there was nothing to do.
  @discardableResult
  package func restore(_ plan: RestorePlan, progress: WorkProgress = WorkProgress()) throws
    -> ChangeID?
  {
    guard !plan.isEmpty else { return nil }
    let steps: [(id: EntryID, now: Entry?, restored: Entry?)] =
      plan.removed.map { ($0.id, $0, nil) } + plan.changed.map { ($0.now.id, $0.now, $0.restored) }
      + plan.broughtBack.map { ($0.id, nil, $0) }
    return try change(.restore) { writer in
      try snapshot(writer.database, before: .restore)
      for (index, step) in steps.enumerated() {
        if index % 1024 == 0 { try progress.report(Double(index) / Double(steps.count)) }
        let lineage = try writer.database.lineage(of: step.id)
        guard lineage.current?.weighIn == step.now?.weighIn else { continue }
        try writer.put(
          step.restored?.weighIn, at: step.id, created: step.restored?.created, lineage: lineage)
      }
      let present = try writer.database.settings()
      for setting in plan.settings where present[setting.key] == setting.now {
        try writer.set(setting.key.rawValue, to: setting.restored)
      }
    }.change
  }
}
