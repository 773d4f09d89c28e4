import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// What `health-beat` runs when it is given no command. It owns everyone's diaries, the background
/// service and, while the window is open, the window.
@MainActor
package final class DesktopApplication: Owner {
  private enum Flag: String, CaseIterable {
    /// Opens the entry dialog.
    case add
    /// Opens the import preview for the files that follow.
    case open
    /// Opens a throwaway diary.
    case demo

    var argument: String { "--\(rawValue)" }
  }

  private enum Action: String, ActionName {
    static let group = "app"

    case add
  }

  /// A short wait for the diary saves the window from drawing an empty first frame.
  private static let longestWaitForDiarySeconds = 0.5

  /// The desktop starts the service for every launch, and asks for the window just afterwards. The
  /// service's work waits this long, so that it does not delay that window.
  private static let serviceDelaySeconds = 0.2

  package let lifetime = Lifetime()
  private let application: Application
  private let actions: Actions<Action>
  private let serviceTimer = Timer()
  private var demo: DemoDiary?
  private var household: OpenHousehold?
  /// Nil for a demo.
  private var service: BackgroundService?
  private var window: MainWindow?
  private var launchError: (any Error)?

  package init() {
    application = .healthBeat()
    actions = Actions(of: application)
    actions.add(.add, owner: self) { $0.showWindow()?.addWeighIn() }
    application.onFlags(Flag.allCases, owner: self) { app, flags in app.launch(with: flags) }
    application.onActivate(owner: self) { $0.showWindow() }
    application.onOpen(owner: self) { app, paths in app.showWindow()?.importFiles(paths) }
    application.onShutdown(owner: self) { app in
      app.service?.scales.finishWork()
      app.household?.finishWork()
    }
  }

  /// Whether the arguments after the program's name ask for the window, and not for a command.
  package static func handles(_ arguments: [String]) -> Bool {
    guard let first = arguments.first else { return true }
    return first == Program.serviceFlag || Flag.allCases.contains { $0.argument == first }
  }

  /// Runs until the window has closed and nothing needs the service, and returns the exit status.
  package func run(_ arguments: [String]) throws -> Int32 {
    // Only the first argument is a flag. Whatever follows `--open` is a file, and whatever follows
    // another flag is ignored.
    let flagArguments = Array(arguments.prefix(1))
    let fileArguments = flagArguments == [Flag.open.argument] ? ["--"] + arguments.dropFirst() : []
    let status = application.run(arguments: ["health-beat"] + flagArguments + fileArguments)
    demo?.remove()
    if let launchError { throw launchError }
    if service?.wantsRestart == true { try Program.restartAsService() }
    return status
  }

  /// Returns false if the launch failed.
  private func launch(with flags: Set<Flag>) -> Bool {
    do {
      if flags.contains(.demo) {
        demo = try DemoDiary()
        // A demo gets a window of its own, even if Health Beat is running already.
        application.runSeparately()
      }
      // The diary loads on its own thread while GTK starts. A demo has no sync, so that its made-up
      // weigh-ins cannot reach a real diary.
      let household = OpenHousehold(
        folder: demo?.folder ?? Product.dataFolder, allowsSync: demo == nil)
      self.household = household
      household.diary(
        of: household.personOrFirst(household.hasSeveralPeople ? lastShownPerson : nil))
      if demo == nil { prepareService(for: household) }
      try application.register()
      if flags.contains(.add) { application.activate(Action.add) }
      return true
    } catch {
      launchError = error
      return false
    }
  }

  private func prepareService(for household: OpenHousehold) {
    let service = BackgroundService(application: application, household: household)
    self.service = service
    service.reminders.clicked.connect(owner: self) { app, reminder in
      app.showWindow(of: reminder.person)?.answerReminder(for: reminder.medicine)
    }
    service.scales.notifications.clicked.connect(owner: self) { app, person in
      let view = app.showWindow(of: person)
      if person == nil { view?.askAboutWaitingReadings() }
    }
    // A service that has no display could never open the window, so it gives way to a launch that can.
    if application.isService {
      if !Application.isDisplayNamed { application.allowReplacement() }
      serviceTimer.start(seconds: Self.serviceDelaySeconds, owner: self) { $0.service?.start() }
    } else if Application.isDisplayNamed {
      application.replaceWillingInstance()
    }
  }

  private var lastShownPerson: PersonID? { PersonID(StoredState(isTemporary: false)[.person]) }

  /// Opens the window, or raises it. Returns the view of the diary that it shows, unless that is
  /// not the diary of `person`.
  @discardableResult
  private func showWindow(of person: PersonID? = nil) -> DiaryView? {
    guard let household, openDisplay() else { return nil }
    let window = window ?? makeWindow(showing: household)
    self.window = window
    service?.hasWindow = true
    let isShowingPerson = person.map(window.switchPerson) ?? true
    window.present()
    return isShowingPerson ? window.diaryView : nil
  }

  private func openDisplay() -> Bool {
    if application.openDisplay() { return true }
    writeToStandardError("health-beat: \(tr("The window needs a display."))\n")
    // The display may be that of an earlier login. The next launch then starts with the right one.
    if Application.isDisplayNamed { application.quit() }
    return false
  }

  private func makeWindow(showing household: OpenHousehold) -> MainWindow {
    let window = MainWindow(of: application, remembersState: demo == nil)
    if demo != nil { window.showDemoBanner() }
    window.show(household, service: service)
    window.diaryAppeared.connect(owner: self) { app in
      app.household?.startBackgroundWork()
      app.service?.start()
    }
    window.closed.connect(owner: self) { $0.forgetWindow() }
    window.diaryView?.waitForDiary(seconds: Self.longestWaitForDiarySeconds)
    return window
  }

  private func forgetWindow() {
    // GTK is still closing the window, so this keeps it alive until the main loop turns again.
    onMainLoop { [window] in withExtendedLifetime(window) {} }
    window = nil
    // The window may have closed before its first frame.
    service?.start()
    service?.hasWindow = false
  }
}

extension Application {
  /// Makes the `GApplication`, with Health Beat's id and resources.
  package static func healthBeat() -> Application {
    Application(id: Product.id, name: "Health Beat", resources: resourcesInBase64)
  }
}
