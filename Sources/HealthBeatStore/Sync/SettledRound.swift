import Platform

/// A round that left nothing to do: the diary held all of every file in the sync folder, and this
/// device's files held all of the diary. It is kept in `device.ini`, so that the next process need
/// not read any of them again while none has changed. Losing it only costs time.
struct SettledRound {
  /// All that the round's result depended on, as far as it can be told without reading it.
  struct Circumstances {
    let deviceID: Int64
    let diary: FileState
    let diaryEnd: Bookmark
    let folder: SyncFolder
  }

  private struct MergedFile {
    let revisionCount: Int
    let deviceName: String
  }

  /// A failing disk can spoil a file and leave its state as it was, so after this long everything
  /// is read again.
  private static let validSeconds = 86_400

  /// When the oldest of the files' readings was, in seconds since 1970.
  private let readSince: Int
  /// In the order of the folder's listing.
  private let files: [MergedFile]
  /// Of the two above and the circumstances.
  private var digest = ""

  /// Returns nil if a file was not merged in full, or some of it went to another person's diary.
  init?(_ memory: SyncMemory, in circumstances: Circumstances) {
    let listed = circumstances.folder.files
    readSince = memory.readSince
    files = listed.filter(memory.isUpToDate).compactMap { file in
      guard case .merged(let name, let count) = memory.files[file.path]?.outcome else { return nil }
      return MergedFile(revisionCount: count, deviceName: displayName(ofDevice: name))
    }
    guard files.count == listed.count, files.count == memory.files.count,
      !memory.hasMetOtherPeople
    else { return nil }
    digest = digest(in: circumstances)
  }

  /// Returns what the round remembered at its end, or nil if anything has changed since then.
  func memory(in circumstances: Circumstances, at unixSeconds: Int) -> SyncMemory? {
    guard readSince <= unixSeconds, readSince > unixSeconds - Self.validSeconds,
      digest == digest(in: circumstances)
    else { return nil }
    var memory = SyncMemory(folder: circumstances.folder.path, readSince: readSince)
    for (listed, merged) in zip(circumstances.folder.files, files) {
      memory.files[listed.path] = SyncMemory.KnownFile(
        state: listed.state,
        outcome: .merged(deviceName: merged.deviceName, revisionCount: merged.revisionCount))
    }
    memory.bookmark = circumstances.diaryEnd
    memory.isSettled = true
    return memory
  }

  private func digest(in circumstances: Circumstances) -> String {
    let end = circumstances.diaryEnd.position
    let folder = circumstances.folder
    // This device's files follow the folder's group and permissions.
    let access = (try? FileState(folder.path)).map { "\($0.group) \($0.permissions)" } ?? ""
    // Another release may find repairs to make where this one found none.
    var lines = [Product.version, String(circumstances.deviceID), folder.path, access]
    lines.append("\(circumstances.diary.fingerprint) \(end.entries) \(end.settings) \(end.records)")
    lines += folder.files.map { "\($0.path) \($0.state.fingerprint)" }
    return sha256((lines + values).joined(separator: "\n").utf8)
  }

  // MARK: As text

  /// The digest, the time, and each file's count and device name, with a line for each value.
  var text: String { ([digest] + values).joined(separator: "\n") }

  private var values: [String] {
    [String(readSince)] + files.flatMap { [String($0.revisionCount), $0.deviceName] }
  }

  /// Text that has been changed gives nil, or a round whose digest fits no circumstances.
  init?(text: String) {
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    guard lines.count.isMultiple(of: 2), let seconds = Int(lines[1]) else { return nil }
    digest = lines[0]
    readSince = seconds
    files = stride(from: 2, to: lines.count, by: 2).map {
      MergedFile(revisionCount: Int(lines[$0]) ?? -1, deviceName: lines[$0 + 1])
    }
  }
}
