import Platform

/// What a store remembers from round to round, so that an idle one opens no sync file. Losing it
/// only costs time.
struct SyncMemory {
  /// A file as it was when it was last read or written.
  struct Reading {
    enum Outcome {
      case merged(deviceName: String, revisionCount: Int)
      case flawed(SyncFile.Flaw)
      /// The system refused. That may pass, so the next round tries again.
      case unreadable(FileError)
    }

    let state: FileState
    let outcome: Outcome
  }

  /// The sync folder that all of this is about.
  var folder: String?
  /// By path.
  var readings: [String: Reading] = [:]
  /// The diary as it was at the end of the last round that got as far as merging.
  var bookmark = Bookmark()
  /// Whether that round left nothing to send.
  var isSettled = false
  /// When the last round went through, in seconds since 1970.
  var lastSync: Int?
  var trouble: String?

  func isUpToDate(_ file: SyncFolder.File) -> Bool {
    guard let reading = readings[file.path], reading.state == file.state else { return false }
    if case .unreadable = reading.outcome { return false }
    return true
  }

  /// How many revisions a sound file holds.
  func revisionCount(at path: String) -> Int? {
    if case .merged(_, let count) = readings[path]?.outcome { count } else { nil }
  }

  /// Why files were passed over. A conflict copy is not worth a word.
  var warnings: [String] {
    originals.compactMap { path, reading in
      switch reading.outcome {
      case .merged: nil
      case .unreadable(let error): error.message
      case .flawed(.newerVersion): newerFileMessage(path)
      case .flawed(.unsound):
        tr(
          "“{file}” is incomplete or damaged, and was passed over. It will be read once it is whole.",
          path)
      }
    }
  }

  func devices(besides ownName: String?) -> [SyncStatus.OtherDevice] {
    originals.compactMap { path, reading in
      guard Files.name(of: path) != ownName, case .merged(let name, _) = reading.outcome else {
        return nil
      }
      return SyncStatus.OtherDevice(
        name: String(name.filter { !$0.isNewline }.prefix(64)),
        lastChange: localMoment(reading.state.modifiedSeconds))
    }
  }

  private var originals: [(key: String, value: Reading)] {
    readings.filter { SyncFile.isOriginal($0.key) }.sorted { $0.key < $1.key }
  }
}
