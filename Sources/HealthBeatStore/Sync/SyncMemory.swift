import Platform

/// What sync remembers from round to round, so that a round with nothing to do opens no sync file.
/// Losing it only costs time.
struct SyncMemory {
  /// A sync file as it was when it was last read or written.
  struct KnownFile {
    enum Outcome {
      case merged(deviceName: String, revisionCount: Int)
      /// Some or all of it seems to be another person's, and was not merged.
      case heldBack(deviceName: String)
      /// It is from a computer of someone else in the household, and went to their diary.
      case handedOver
      /// It has a new device's records, which wait for that device's weigh-ins.
      case unaccompanied
      case defective(SyncFile.Defect)
      /// The system refused to read it. That may pass, so the next round tries again.
      case unreadable(FileError)
    }

    let state: FileState
    let outcome: Outcome
  }

  /// The sync folder that all of this is about.
  var folder: String?
  /// No file in `files` was read or written before this time, in seconds since 1970.
  var readSince = 0
  /// The files by their paths.
  var files: [String: KnownFile] = [:]
  /// The diary as it was at the end of the last round that got as far as merging.
  var bookmark = Bookmark()
  /// Whether that round left nothing to send.
  var isSettled = false
  /// Whether a file had revisions of another person in this household, which this diary lacks.
  var hasMetOtherPeople = false

  /// Whether the file is unchanged since it was last read or written, so that it need not be read.
  func isUpToDate(_ file: SyncFolder.File) -> Bool {
    guard let known = files[file.path], known.state == file.state else { return false }
    if case .unreadable = known.outcome { return false }
    return true
  }

  /// Whether the file was read and not merged, and other files may change that.
  func isWaiting(_ file: SyncFolder.File) -> Bool {
    switch files[file.path]?.outcome {
    case .heldBack, .unaccompanied: true
    default: false
    }
  }

  /// Returns how many revisions a merged file holds.
  func revisionCount(at path: String) -> Int? {
    if case .merged(_, let count) = files[path]?.outcome { count } else { nil }
  }

  /// Why files were not merged. A damaged conflict copy is not worth a warning.
  var warnings: [SyncWarning] {
    sortedFiles.compactMap { path, known in
      let isCopy = !SyncFile.isNamedByDevice(path)
      if case .heldBack = known.outcome, hasWarningAboutCompanion(of: path) { return nil }
      return switch known.outcome {
      case .heldBack(let name): .heldBack(path: path, deviceName: displayName(ofDevice: name))
      case .merged, .handedOver: nil
      case .unaccompanied:
        isCopy || hasWarningAboutCompanion(of: path) ? nil : .unaccompanied(path: path)
      case .unreadable(let error): isCopy ? nil : .unreadable(error)
      case .defective(.newerVersion): isCopy ? nil : .newerVersion(path: path)
      case .defective(.damaged): isCopy ? nil : .damaged(path: path)
      }
    }
  }

  /// Whether this is a file of records whose device's weigh-ins were not merged either, so that one
  /// warning says it all.
  private func hasWarningAboutCompanion(of path: String) -> Bool {
    let companion = SyncFile.companion(of: path, kind: .weighIns)
    return companion != path && files[companion] != nil && revisionCount(at: companion) == nil
  }

  /// Returns the devices whose weigh-ins have been merged, apart from the one with this id.
  func devices(besides ownID: Int64?) -> [OtherDevice] {
    sortedFiles.compactMap { path, known in
      guard let id = SyncFile.deviceID(ofFile: path), id != ownID,
        SyncFile.Kind(ofFile: path) == .weighIns, case .merged(let name, _) = known.outcome
      else { return nil }
      let records = files[SyncFile.companion(of: path, kind: .records)]
      let lastChange = max(known.state.modifiedSeconds, records?.state.modifiedSeconds ?? 0)
      return OtherDevice(
        id: id, name: displayName(ofDevice: name),
        lastChange: localMoment(unixSeconds: lastChange))
    }
  }

  private var sortedFiles: [(key: String, value: KnownFile)] { files.sorted { $0.key < $1.key } }
}

/// Returns a device's name, which comes from a file and could be anything, as one short line.
func displayName(ofDevice name: String) -> String {
  let longestName = 64
  let printable = name.unicodeScalars.lazy.filter { $0.properties.generalCategory != .control }
  return String(String.UnicodeScalarView(printable.prefix(longestName)))
}
