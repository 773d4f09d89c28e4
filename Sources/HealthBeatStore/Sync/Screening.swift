import HealthBeatModel

/// Finds the devices whose weights seem to be another person's. Their revisions are held back,
/// which means that they are not merged.
///
/// It goes by who made each revision and not by whose file it is in, since a device on release 1.0
/// merges every file and passes all of it on. Only a new device is ever held back: one that has no
/// entries in the diary, and whose file has never been merged.
struct Screening {
  /// The ids of the devices that are held back.
  private(set) var heldBackAuthors: Set<Int64> = []

  /// Holds back nothing.
  init() {}

  init(holdingBack authors: Set<Int64>) { heldBackAuthors = authors }

  /// Screens the contents of some sync files against the revisions that the diary has. Each batch
  /// has both files of one device.
  init(of files: [RevisionBatch], against known: RevisionBatch, knownDevices: Set<Int64>) {
    var trusted = known.entryAuthors.union(knownDevices)
    // Two people of about the same weight can still be told apart by their names.
    for file in files where file.isNamedUnlike(known) {
      heldBackAuthors.formUnion(file.authors.subtracting(trusted))
    }
    var unfamiliarFiles = files.filter { !$0.entryAuthors.isSubset(of: trusted) }
    guard !unfamiliarFiles.isEmpty else { return }
    var ours = History(known.entryLineages.compactMap { $0.shownRevision?.entry })
    if ours.isEmpty {
      // An empty diary has no weights to compare with. The largest file is taken to be the user's,
      // and the others are compared with that.
      unfamiliarFiles.sort { $0.entries.count < $1.entries.count }
      let largest = unfamiliarFiles.removeLast()
      trusted.formUnion(largest.entryAuthors)
      ours = History(largest.entryLineages.compactMap { $0.shownRevision?.entry })
    }

    var strangers = Set<Int64>()
    var devicesSharingFileWithStranger = Set<Int64>()
    var devicesLikelyOurs = trusted.union(known.authors)
    for file in unfamiliarFiles {
      let histories = file.historyOfEachCreator.filter { !trusted.contains($0.key) }
      let found = Self.strangers(among: histories, comparedWith: ours)
      guard !found.isEmpty else {
        devicesLikelyOurs.formUnion(file.authors)
        continue
      }
      strangers.formUnion(found)
      devicesSharingFileWithStranger.formUnion(file.authors)
      devicesLikelyOurs.formUnion(
        histories.filter { WeightComparison.areAlike(ours, $0.value) }.keys)
    }
    // A stranger is a device with another person's weights. That person's second computer may have
    // too few weights to judge, so any new device in the same file is held back too. It is let
    // through if its weights are like ours, or if it also appears in a file with no stranger.
    heldBackAuthors.formUnion(strangers)
    heldBackAuthors.formUnion(devicesSharingFileWithStranger.subtracting(devicesLikelyOurs))
  }

  /// Returns the batch without the revisions of held-back devices. It also leaves out what depends
  /// on those: other devices' changes to their items, and repairs that a merge made of them.
  func admitted(from batch: RevisionBatch) -> RevisionBatch {
    guard !heldBackAuthors.isEmpty else { return batch }
    let settings = batch.settings.groupedInOrder(by: \.key).flatMap { admitted(among: $0.elements) }
    return RevisionBatch(
      entries: admitted(ofItems: batch.entries), settings: settings,
      records: admitted(ofItems: batch.records))
  }

  private func admitted<Stored: ItemRevision>(ofItems revisions: [Stored]) -> [Stored] {
    revisions.groupedInOrder(by: \.item.id).flatMap { _, revisions in
      let admitted = admitted(among: revisions)
      let isTheirs =
        revisions.contains { $0.parent == nil } && !admitted.contains { $0.parent == nil }
      return isTheirs ? [] : admitted
    }
  }

  private func admitted<Item: Mergeable>(among revisions: [Item]) -> [Item] {
    var heldBackStamps = Set<Stamp>()
    // A parent is earlier than its child, so it has been decided by the time the child is.
    return revisions.sorted().filter { revision in
      let isHeldBack =
        revision.author.map(heldBackAuthors.contains)
        ?? heldBackStamps.contains(revision.originalStamp)
      if isHeldBack { heldBackStamps.insert(revision.stamp) }
      return !isHeldBack
    }
  }

  /// Returns the devices whose weights are plainly another person's, alone or taken together.
  private static func strangers(among histories: [Int64: History], comparedWith ours: History)
    -> Set<Int64>
  {
    let strangers = histories.filter { WeightComparison.areDifferentPeople(ours, $0.value) }
    guard strangers.isEmpty else { return Set(strangers.keys) }
    let together = History(histories.values.flatMap { $0 })
    return WeightComparison.areDifferentPeople(ours, together) ? Set(histories.keys) : []
  }
}

extension RevisionBatch {
  /// The entries that each device typed, imported or restored, as they are now.
  fileprivate var historyOfEachCreator: [Int64: History] {
    var entriesByCreator: [Int64: [Entry]] = [:]
    for lineage in entryLineages {
      guard let entry = lineage.shownRevision?.entry else { continue }
      let creators = Set(lineage.revisions.filter { $0.parent == nil }.map(\.stamp.author))
      for creator in creators { entriesByCreator[creator, default: []].append(entry) }
    }
    return entriesByCreator.mapValues(History.init)
  }
}
