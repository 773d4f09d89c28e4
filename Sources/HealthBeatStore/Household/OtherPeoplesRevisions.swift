import HealthBeatModel

/// Takes out of sync files what belongs to other people of this household, and hands it to their
/// diaries. This keeps a computer that was accepted as a new person apart, although it goes on
/// writing among another person's files.
///
/// Each diary has a device id of its own, so whoever made a revision tells whose it is.
final class OtherPeoplesRevisions {
  private struct OtherDiary {
    let store: Store
    let authors: Set<Int64>
    var revisions = RevisionBatch()
  }

  private let store: Store
  private let ownAuthors: Set<Int64>
  /// They are opened only when a file has an author that is new to this diary.
  private var others: [OtherDiary]?

  /// `known` is all that the diary in `store` has.
  init(besides store: Store, known: RevisionBatch) {
    self.store = store
    ownAuthors = known.authors
  }

  /// Whether the device was found to be another person's.
  func includes(device id: Int64?) -> Bool {
    guard let id, !ownAuthors.contains(id) else { return false }
    return others?.contains { $0.authors.contains(id) } == true
  }

  /// Whether `removing(from:)` has taken anything out.
  var hasRemovedAny: Bool { others?.contains { !$0.revisions.isEmpty } == true }

  /// Returns the batch without other people's revisions, and keeps those for `deliver()`.
  func removing(from batch: RevisionBatch) -> RevisionBatch {
    let authors = batch.authors
    let unknown = authors.subtracting(ownAuthors)
    guard !unknown.isEmpty else { return batch }
    var others = others ?? openOtherDiaries()
    var foreign = Set<Int64>()
    for index in others.indices where !others[index].authors.isDisjoint(with: unknown) {
      let theirs = others[index].authors.subtracting(ownAuthors)
      others[index].revisions += Screening(holdingBack: authors.subtracting(theirs)).admitted(
        from: batch)
      foreign.formUnion(theirs)
    }
    self.others = others
    return Screening(holdingBack: foreign).admitted(from: batch)
  }

  /// Merges what was taken out into the diaries of those people who are synced.
  func deliver() throws {
    for other in others ?? [] where !other.revisions.isEmpty && Membership(of: other.store).isSynced
    {
      try FolderSync(of: other.store).merge(fromElsewhere: other.revisions)
    }
  }

  /// A diary that cannot be read claims nothing. Its weights are then held back as usual.
  private func openOtherDiaries() -> [OtherDiary] {
    ((try? store.everyonesStores()) ?? []).filter { $0.files.person != store.files.person }.map {
      OtherDiary(store: $0, authors: (try? $0.authors()) ?? [])
    }
  }
}

extension Store {
  /// Returns new connections to the diaries of the whole household, removed people's too.
  func everyonesStores() throws -> [Store] {
    try files.everyonesFiles().map { Store(folder: $0.folder, lockTimeout: lockTimeout) }
  }

  /// Returns the ids of the devices that made the diary's weigh-ins, settings and records.
  func authors() throws -> Set<Int64> { try read { try $0.authors() } ?? [] }
}

extension Database {
  func authors() throws -> Set<Int64> {
    let sql = """
      SELECT device FROM entry_revision UNION SELECT device FROM setting_revision
      UNION SELECT device FROM record_revision
      """
    let devices = try rows(sql, []) { Stamp(clock: 0, device: $0.integer(at: 0) ?? 0).author }
    // A repair has a smaller number in place of a device's id.
    return Set(devices.filter(Device.validIDs.contains))
  }
}

extension RevisionBatch {
  /// Whether the two have different names and no author in common, and so are two people's.
  func isNamedUnlike(_ other: RevisionBatch) -> Bool {
    guard let name = Settings(settings).profile.name,
      let otherName = Settings(other.settings).profile.name
    else { return false }
    return !name.isLike(otherName) && authors.isDisjoint(with: other.authors)
  }
}
