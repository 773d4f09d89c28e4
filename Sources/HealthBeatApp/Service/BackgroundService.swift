import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Work that goes on whether or not the window is open.
@MainActor
protocol ServiceJob: AnyObject {
  /// Whether something would be lost if the process started afresh now.
  var isBusy: Bool { get }
  /// Emitted when `isBusy` or `Household.needsService` may have changed.
  var changed: Signal<Void> { get }
  /// Called once, when everyone's diary is open and watched.
  func start()
}

/// Runs the jobs, and decides how long the process lives.
///
/// While `Household.needsService`, the process outlives its window and is started at login. Without
/// a window it starts afresh after an upgrade, and also to give back the memory that GTK took.
@MainActor
package final class BackgroundService: Owner {
  /// An installer may take several steps to put the program in place.
  private static let upgradeSettlingSeconds = 1.0

  package let lifetime = Lifetime()
  let reminders: ReminderJob
  let scales: ScaleJob
  /// Emitted when `loginStatus` has been asked for anew.
  let loginStatusUpdated = Signal<Void>()
  /// Whether the application has been ended in order to start again as the service.
  private(set) var wantsRestart = false

  var hasWindow = false {
    didSet {
      scales.hasWindow = hasWindow
      if isStarted { update() }
    }
  }

  private let application: Application
  private let household: OpenHousehold
  private let onDisk: Household
  private let backups: DailyBackupJob
  private let updateTimer = Timer()
  private let upgradeTimer = Timer()
  private var upgradeMonitor: FolderMonitor?
  private var isStarted = false
  private var isHolding = false
  private var hasAskedForLogin = false
  private var isAskingForLogin = false
  private var mustAskAgain = false

  private var jobs: [any ServiceJob] { [reminders, scales] }

  /// Adds the actions that notifications call, and does nothing else before `start()`.
  package init(application: Application, household: OpenHousehold) {
    self.application = application
    self.household = household
    onDisk = Household(folder: household.personOrFirst(.first).folder)
    reminders = ReminderJob(application: application, household: household)
    scales = ScaleJob(application: application, household: household)
    backups = DailyBackupJob(household: household)
  }

  var loginStatus: StartAtLogin.Status { StartAtLogin(for: onDisk).status }

  /// Calling it again does nothing.
  func start() {
    guard !isStarted else { return }
    isStarted = true
    household.startBackgroundWork()
    for job in jobs {
      job.changed.connect(owner: self) { $0.updateSoon() }
      job.start()
    }
    update()
  }

  /// Asks the desktop to start the service at login, or no longer to, as is needed now.
  func askForLogin() {
    mustAskAgain = isAskingForLogin
    guard !isAskingForLogin else { return }
    hasAskedForLogin = true
    isAskingForLogin = true
    let wasNeeded = onDisk.needsService
    application.hold()
    StartAtLogin(for: onDisk).update { [self] _, cause in
      if let cause { writeToStandardError("health-beat: \(cause)\n") }
      isAskingForLogin = false
      if mustAskAgain || onDisk.needsService != wasNeeded { askForLogin() }
      loginStatusUpdated.emit()
      updateLifetime()
      application.release()
    }
  }

  private func updateSoon() { updateTimer.start(seconds: 0, owner: self) { $0.update() } }

  private func update() {
    // A process asks once more after a refusal or a failure. So does one with a window, in case the
    // program has moved, or the diary has come from another computer.
    let status = loginStatus
    let isStatusTrusted = hasAskedForLogin || (status == .on && !hasWindow)
    let isSettled = onDisk.needsService ? status != .off && isStatusTrusted : status == .off
    if isSettled || isAskingForLogin { updateLifetime() } else { askForLogin() }
  }

  private func updateLifetime() {
    setHolding(onDisk.needsService && loginStatus != .refused)
    guard isHolding, !hasWindow, !isAskingForLogin else { return }
    let canShedMemory = application.hasOpenedDisplay && !jobs.contains(where: \.isBusy)
    guard canShedMemory || Program.isUpgraded else { return }
    wantsRestart = true
    application.quit()
  }

  private func setHolding(_ shouldHold: Bool) {
    guard shouldHold != isHolding else { return }
    isHolding = shouldHold
    trace("service \(shouldHold ? "needed" : "not-needed")")
    if shouldHold {
      application.hold()
      backups.start()
      upgradeMonitor = FolderMonitor(Program.upgradeFolder, owner: self) { service, _ in
        service.upgradeTimer.start(seconds: Self.upgradeSettlingSeconds, owner: service) {
          $0.update()
        }
      }
    } else {
      upgradeMonitor = nil
      backups.stop()
      application.release()
    }
  }
}
