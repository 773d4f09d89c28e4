import GTKSupport
import HealthBeatOperations

/// Catches up on everyone's daily backup, which otherwise waits for the day's first change.
@MainActor
final class DailyBackupJob: Owner {
  private static let intervalSeconds = 3600.0

  let lifetime = Lifetime()
  private let household: OpenHousehold
  private let timer = Timer()

  init(household: OpenHousehold) { self.household = household }

  func start() {
    for person in household.people {
      // The session shows a failure in the window, and the next hour tries again.
      household.diary(of: person).session
        .perform(owner: self, { try $0.backUpIfBehind() }, then: { _, _ in })
    }
    timer.start(seconds: Self.intervalSeconds, owner: self) { $0.start() }
  }

  func stop() { timer.stop() }
}
