import HealthBeatModel

/// A diary's weigh-ins, its measurements without a weigh-in and its events, as one list from the
/// oldest. A weigh-in comes before anything else of the same moment.
///
/// The weigh-ins stay in their history, so this is quick to make for any number of them.
struct Timeline: RandomAccessCollection, Sendable {
  private struct PlacedItem {
    let index: Int
    let item: TimelineItem
  }

  private let history: History
  private let records: Records
  /// Every item that is not a weigh-in, in order.
  private let others: [PlacedItem]

  init(_ diary: Diary) { self.init(diary.history, records: diary.records) }

  init(_ history: History, records: Records = Records()) {
    self.history = history
    self.records = records
    let items = Self.loneMeasurements(in: records) + records.events.map(TimelineItem.event)
    let keyedItems = items.map { (key: $0.moment.sortKey, item: $0) }.sorted { $0.key < $1.key }
    others = keyedItems.enumerated().map { othersBefore, other in
      let entriesBefore = history.partitionPoint { $0.moment.sortKey > other.key }
      return PlacedItem(index: entriesBefore + othersBefore, item: other.item)
    }
  }

  var startIndex: Int { 0 }
  var endIndex: Int { history.count + others.count }

  subscript(index: Int) -> TimelineItem {
    let count = otherCount(before: index)
    let isOther = count < others.count && others[count].index == index
    return isOther ? others[count].item : .weighIn(history[index - count])
  }

  /// The latest weigh-in before an index.
  func entry(before index: Int) -> Entry? {
    let entryCount = index - otherCount(before: index)
    return entryCount > 0 ? history[entryCount - 1] : nil
  }

  /// The id of any measurement finds the item that shows it, which may be a weigh-in.
  func index(of id: TimelineItem.ID) -> Int? {
    switch id {
    case .entry(let entryID):
      guard let entriesBefore = history.index(of: entryID) else { return nil }
      let key = history[entriesBefore].moment.sortKey
      return entriesBefore + others.partitionPoint { $0.item.moment.sortKey >= key }
    case .record(let recordID):
      if let other = others.last(where: { $0.item.recordIDs.contains(recordID) }) {
        return other.index
      }
      let weighIn = records.measurements.last { $0.id == recordID }?.value.weighIn
      return weighIn.flatMap { index(of: .entry($0)) }
    }
  }

  /// The item as it is in this timeline. Measurements are found while any of them is left.
  func index(ofWhatWas item: TimelineItem) -> Int? {
    let ids = item.entry == nil ? item.recordIDs.map(TimelineItem.ID.record) : [item.id]
    return ids.lazy.compactMap(index(of:)).first
  }

  /// The nearest item of the same kind before an index for an offset of -1, and after it for 1.
  func neighbour(of index: Int, at offset: Int) -> TimelineItem? {
    let item = self[index]
    return offset < 0
      ? self[..<index].last(where: item.isOfSameKind)
      : self[(index + 1)...].first(where: item.isOfSameKind)
  }

  private func otherCount(before index: Int) -> Int { others.partitionPoint { $0.index >= index } }

  private static func loneMeasurements(in records: Records) -> [TimelineItem] {
    var groups: [[Saved<Measurement>]] = []
    for measurement in records.measurements where measurement.value.weighIn == nil {
      if groups.last?.first?.value.moment.sortKey == measurement.value.moment.sortKey {
        groups[groups.count - 1].append(measurement)
      } else {
        groups.append([measurement])
      }
    }
    return groups.map(TimelineItem.measurements)
  }
}

extension Diary {
  /// Whether History has anything to list.
  var hasTimeline: Bool { !history.isEmpty || !records.isEmpty }

  /// Whether History lists anything on these days.
  func hasAnything(on days: ClosedRange<LocalDate>) -> Bool {
    !history[days].isEmpty || !records.measurements(on: days).isEmpty
      || records.events.contains { days.contains($0.value.date) }
  }
}
