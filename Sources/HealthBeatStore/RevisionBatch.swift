import HealthBeatModel

/// Revisions on their way from one diary to another.
struct RevisionBatch: Equatable {
  var entries: [Revision] = []
  var settings: [SettingRevision] = []
  var records: [RecordRevision] = []

  var count: Int { entries.count + settings.count + records.count }
  var isEmpty: Bool { count == 0 }
  var stamps: [Stamp] { entries.map(\.stamp) + settings.map(\.stamp) + records.map(\.stamp) }

  /// The ids of the devices that made these revisions. Repairs, which a merge adds by itself, have
  /// no author.
  var authors: Set<Int64> {
    entryAuthors.union(settings.compactMap(\.author)).union(records.lazy.compactMap(\.author))
  }
  var entryAuthors: Set<Int64> { Set(entries.lazy.compactMap(\.author)) }

  /// The batch's revisions of entries, grouped by entry.
  var entryLineages: [Lineage<Revision>] {
    entries.groupedInOrder(by: \.entry.id).map { Lineage($0.elements) }
  }

  static func += (batch: inout RevisionBatch, more: RevisionBatch) {
    batch.entries += more.entries
    batch.settings += more.settings
    batch.records += more.records
  }

  /// Returns the revisions that are not in `known`, each once.
  func subtracting(_ known: RevisionBatch) -> RevisionBatch {
    RevisionBatch(
      entries: entries.without(known.entries), settings: settings.without(known.settings),
      records: records.without(known.records))
  }
}

extension RevisionBatch {
  init(allOf database: Database) throws {
    try self.init(.weighIns, of: database)
    self += try RevisionBatch(.records, of: database)
  }

  /// Reads the revisions that travel in one kind of sync file.
  init(_ kind: SyncFile.Kind, of database: Database) throws {
    switch kind {
    case .weighIns:
      self.init(
        entries: try database.entryTable.revisions(),
        settings: try database.settingTable.revisions())
    case .records: self.init(records: try database.recordTable.revisions())
    }
  }
}

extension Mergeable {
  /// The id of the device that made this revision. Nil for a repair.
  var author: Int64? { isRepair ? nil : stamp.author }
}

extension Array where Element: Hashable {
  /// Returns the elements that are not among `known`, each once and in their order.
  func without(_ known: [Element]) -> [Element] {
    guard !isEmpty, count + known.count > 1 else { return self }
    var seen = Set(known)
    return filter { seen.insert($0).inserted }
  }
}

extension Array {
  /// Groups the elements by a key. The groups are in the order of their first elements.
  func groupedInOrder<Key: Hashable>(by key: (Element) -> Key) -> [(key: Key, elements: [Element])]
  {
    var groups: [(key: Key, elements: [Element])] = []
    var indexOfGroup: [Key: Int] = [:]
    for element in self {
      let key = key(element)
      if let index = indexOfGroup[key] {
        groups[index].elements.append(element)
      } else {
        indexOfGroup[key] = groups.count
        groups.append((key, [element]))
      }
    }
    return groups
  }
}
