/// One version of an entry. Revisions never change, so merging diaries is a union of sets, which
/// is commutative, associative and idempotent.
package struct Revision: Hashable, Sendable {
  /// A deletion holds the entry as it last was.
  package var entry: Entry
  package var stamp: Stamp
  /// The revision that this one replaced. A creation has none.
  package var parent: Stamp?
  package var isDeletion: Bool

  package init(entry: Entry, stamp: Stamp, parent: Stamp?, isDeletion: Bool = false) {
    (self.entry, self.stamp, self.parent, self.isDeletion) = (entry, stamp, parent, isDeletion)
  }

  /// What the diary holds while this revision is current.
  package var weighIn: WeighIn? { isDeletion ? nil : entry.weighIn }
}

extension Revision: Comparable {
  /// By stamp. Cloned computers can give two revisions one stamp, and then their content decides,
  /// so that every device still orders them alike.
  package static func < (left: Revision, right: Revision) -> Bool {
    left.stamp == right.stamp
      ? left.content.lexicographicallyPrecedes(right.content) : left.stamp < right.stamp
  }

  private var content: [Int64] {
    let (moment, note) = (entry.moment, entry.weighIn.note)
    let measures = [
      moment.sortKey, moment.utcOffset?.minutes ?? .min, entry.weight.thousandths,
      entry.weight.unit == .pounds ? 1 : 0, entry.weighIn.bodyFat?.thousandths ?? 0,
      isDeletion ? 0 : 1, note == nil ? 0 : 1,
    ]
    let origin = [
      parent?.clock ?? -1, parent?.device ?? 0, entry.created.clock, entry.created.device,
    ]
    return measures.map(Int64.init) + origin + (note ?? "").utf8.map(Int64.init)
  }
}

/// One version of a setting. The newest is current.
package struct SettingRevision: Hashable, Sendable {
  /// Text and not a `Settings.Key`, so that a later release's settings pass through unharmed.
  package var key: String
  /// None clears the setting.
  package var value: String?
  package var stamp: Stamp
  package var parent: Stamp?

  package init(key: String, value: String?, stamp: Stamp, parent: Stamp?) {
    (self.key, self.value, self.stamp, self.parent) = (key, value, stamp, parent)
  }
}
