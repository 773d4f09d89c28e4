import HealthBeatModel
import HealthBeatStore
import Platform

/// The hours of each day in which the service listens to the scales while the window is closed.
package struct ListeningHours: Equatable, Sendable, LosslessStringConvertible {
  package static let hoursPerDay = 24
  package static let mornings = ListeningHours(start: 5, end: 10)

  /// From 0 to 23. An end before the start is on the next day, and an equal one means all day.
  package let start: Int
  package let end: Int

  package init(start: Int, end: Int) {
    self.start = start % Self.hoursPerDay
    self.end = end % Self.hoursPerDay
  }

  /// Reads two whole hours, such as `6-9`, `22-2` or `0-24`.
  package init?(_ text: String) {
    let parts = text.split(separator: "-", omittingEmptySubsequences: false)
    let hours = parts.compactMap { Int($0) }.filter((0...Self.hoursPerDay).contains)
    guard parts.count == 2, hours.count == 2 else { return nil }
    self.init(start: hours[0], end: hours[1])
  }

  package var description: String { "\(start)-\(end == 0 ? Self.hoursPerDay : end)" }

  package func contains(_ time: LocalTime) -> Bool {
    start < end ? (start..<end).contains(time.hour) : !(end..<start).contains(time.hour)
  }
}

extension Household {
  /// Whether a scale has ever been added. This costs one look at a folder's name.
  package var hasEverHadScales: Bool { Files.exists(files.scalesFolder) }

  var listensInBackground: Bool {
    let scales = ScaleOperations(of: self)
    return scales.listeningHours != nil && (try? scales.scales().isEmpty) == false
  }
}

extension ScaleOperations {
  private var listeningKeys: KeyFile {
    KeyFile(path: files.folder + "/listening.ini", group: "listening")
  }

  /// Nil if nothing listens while the window is closed.
  package var listeningHours: ListeningHours? {
    listeningKeys["hours"].flatMap(ListeningHours.init)
  }

  package func setListeningHours(_ hours: ListeningHours?) throws {
    try withLock {
      let keys = listeningKeys
      keys["hours"] = hours?.description
      try keys.save()
    }
  }

  /// The folders whose files change when a scale or a waiting reading does.
  package var foldersToWatch: [String] { [files.folder, files.waitingFolder] }
}
