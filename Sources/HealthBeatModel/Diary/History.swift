/// A diary's entries, oldest first: by date, then by time, then by creation. An entry without a
/// time is the first of its day.
public struct History: RandomAccessCollection, Equatable, Sendable {
  /// Up to this many new entries are inserted one by one. For more, sorting them all is quicker.
  private static let mostInsertions = 8

  private var entries: [Entry]

  public init(_ entries: [Entry] = []) {
    self.entries = entries
    // Diaries are mostly stored in order, and checking is far quicker than sorting.
    if !entries.indices.dropFirst().allSatisfy({ entries[$0 - 1].precedes(entries[$0]) }) {
      self.entries.sort { $0.precedes($1) }
    }
  }

  public var startIndex: Int { 0 }
  public var endIndex: Int { entries.count }
  public subscript(position: Int) -> Entry { entries[position] }

  /// The entries on these days.
  public subscript(days: ClosedRange<LocalDate>) -> Slice<History> {
    let start = entries.partitionPoint { $0.date >= days.lowerBound }
    return self[start..<entries.partitionPoint { $0.date > days.upperBound }]
  }

  /// The days from the first entry's to the last one's. Nil if there are no entries.
  public var days: ClosedRange<LocalDate>? {
    guard let first, let last else { return nil }
    return first.date...last.date
  }

  public func index(of id: EntryID) -> Int? { entries.lastIndex { $0.id == id } }

  public func entry(_ id: EntryID) -> Entry? { index(of: id).map { entries[$0] } }

  /// Takes out the entries with these ids and puts others in.
  package mutating func replace(_ ids: Set<EntryID>, with replacements: [Entry]) {
    if ids.count == 1, let id = ids.first {
      if let index = index(of: id) { entries.remove(at: index) }
    } else if !ids.isEmpty {
      entries.removeAll { ids.contains($0.id) }
    }
    guard replacements.count <= Self.mostInsertions else {
      self = History(entries + replacements)
      return
    }
    for entry in replacements {
      entries.insert(entry, at: entries.partitionPoint { entry.precedes($0) })
    }
  }
}
