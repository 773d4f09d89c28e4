/// Says when a scale may be connected to again. A connection keeps a scale awake and shuts out its
/// maker's app, so none is made sooner than is useful. Times are in seconds since 1970.
struct ConnectionSchedule {
  /// How long a broadcasting scale must be at rest before its memory is fetched.
  static let restSeconds = 2.0
  private static let secondsBetweenFetches = 3600
  private static let longestRetrySeconds = 600
  private static let secondsAfterIdling = 20
  /// Connections often fail once or twice, so only this many failures in a row are reported.
  private static let failuresWorthReporting = 3

  /// Set this when a conversation meets a problem that trying again at once would not mend.
  var hadProblem = false
  private var failureCount = 0
  private var pause: Range<Int>?

  var hasJustKeptFailing: Bool { failureCount == Self.failuresWorthReporting }

  /// A clock that has been set back ends the pause too.
  func isDue(at now: Int) -> Bool { pause?.contains(now) != true }

  mutating func note(_ ending: ScaleConnection.Ending, isForMemoryOnly: Bool, at now: Int) {
    failureCount = ending == .failed ? failureCount + 1 : 0
    let seconds: Int
    if isForMemoryOnly {
      let retrySeconds = min(failureCount * Self.secondsAfterIdling, Self.longestRetrySeconds)
      seconds = ending == .failed ? retrySeconds : Self.secondsBetweenFetches
    } else if ending == .idle || hadProblem {
      seconds = Self.secondsAfterIdling
    } else {
      seconds = min(failureCount, Self.secondsAfterIdling)
    }
    pause = now..<now + seconds
    hadProblem = false
  }

  /// Forgets the past, because weigh-ins may have been missed since.
  mutating func reset() { self = ConnectionSchedule() }
}
