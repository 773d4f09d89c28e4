import HealthBeatModel

/// Revisions on their way from one diary to another.
struct RevisionBatch: Equatable {
  var entries: [Revision] = []
  var settings: [SettingRevision] = []

  var count: Int { entries.count + settings.count }
  var isEmpty: Bool { count == 0 }

  static func += (batch: inout RevisionBatch, more: RevisionBatch) {
    batch.entries += more.entries
    batch.settings += more.settings
  }
}

extension RevisionBatch {
  init(allOf database: Database) throws {
    self.init(entries: try database.revisions(), settings: try database.settingRevisions())
  }
}

/// What a merge did to the diary as a person sees it.
package struct Arrivals: Equatable, Sendable {
  package var added = 0
  package var changed = 0
  package var removed = 0
  package var settings = 0

  package var isEmpty: Bool { self == Arrivals() }
}

extension Writer {
  /// Adds the revisions that the diary lacks. This is no change of this computer's, so it is not
  /// for undo.
  @discardableResult
  mutating func merge(_ batch: RevisionBatch) throws -> Arrivals {
    var arrivals = Arrivals()
    var waiting = Dictionary(grouping: batch.entries, by: \.entry.id)
    // The batch's own order keeps the table close to the order of dates, which is quick to open.
    for id in batch.entries.lazy.map(\.entry.id) {
      guard let revisions = waiting.removeValue(forKey: id) else { continue }
      let lineage = try database.lineage(of: id)
      let grown = try database.append(revisions.without(lineage.revisions), to: lineage)
      switch (lineage.current?.weighIn, grown.current?.weighIn) {
      case (nil, .some): arrivals.added += 1
      case (.some, nil): arrivals.removed += 1
      case (let old, let new): arrivals.changed += old == new ? 0 : 1
      }
    }
    let before = try database.settings()
    for revision in batch.settings.without(try database.settingRevisions()) {
      try database.append(revision)
    }
    let after = try database.settings()
    arrivals.settings = Settings.Key.allCases.count { before[$0] != after[$0] }
    for stamp in batch.entries.map(\.stamp) + batch.settings.map(\.stamp) { clock.witness(stamp) }
    return arrivals
  }
}

extension Array where Element: Hashable {
  /// The elements that are not among `known`, each once and in their order.
  func without(_ known: [Element]) -> [Element] {
    guard count + known.count > 1 else { return self }
    var seen = Set(known)
    return filter { seen.insert($0).inserted }
  }
}
