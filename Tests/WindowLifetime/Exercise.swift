import CAdwaita
import GTKSupport
import Glibc
import HealthBeatApp
import Platform

/// Shows a diary in a window, opens its pages and dialogs as a user would, and tears it all down.
@MainActor
final class Exercise: Owner {
  /// The window counts as being at rest when its census has stayed the same for this long.
  private static let restSeconds = 1.0

  let lifetime = Lifetime()
  private let application: Application
  private let window: MainWindow
  private var user: User
  private let diaryFolder: String
  private let importFile: String
  private var swiftObjects: LiveSwiftObjects
  private var hasDiaryAppeared = false
  /// A household of three stays open through all rounds, each of which is then one switch.
  private var family: OpenHousehold?
  private var leaked: [Any] = []

  init(in application: Application, diaryFolder: String, importFile: String) {
    self.application = application
    self.diaryFolder = diaryFolder
    self.importFile = importFile
    window = MainWindow(of: application, remembersState: false)
    window.present()
    user = User()
    swiftObjects = LiveSwiftObjects(ignoringThoseOf: window)
    window.diaryAppeared.connect(owner: self) { $0.hasDiaryAppeared = true }
    guard Files.exists(diaryFolder + "/people") else { return }
    family = OpenHousehold(folder: diaryFolder, allowsSync: true)
    window.show(family)
    family?.startBackgroundWork()
  }

  /// Runs rounds that paint every screen, and so fill GTK's caches.
  func warmUp(rounds: Int) {
    user.waitsForPainting = true
    for round in 0..<rounds { run(round: round, leaking: false) }
    user.waitsForPainting = false
  }

  func run(round: Int, leaking: Bool) {
    guard family == nil else { return switchPerson(round: round) }
    let household = OpenHousehold(folder: diaryFolder, allowsSync: true)
    hasDiaryAppeared = false
    window.show(
      household, service: BackgroundService(application: application, household: household))
    runMainLoop(until: "the diary appears") { hasDiaryAppeared }
    household.startBackgroundWork()
    user.waitFor("Trend")
    useEveryFeature()
    leaveSomethingUnfinished(round: round)

    swiftObjects.track(reachableFrom: household)
    swiftObjects.track(reachableFrom: window)
    if leaking {
      leaked += [household, window.diaryView as Any]
      WorkQueue().run { pause() }
    }
    window.show(nil)
  }

  /// Counts what is alive, once the last round's jobs and animations have ended.
  func censusAtRest() -> [String: Int] {
    var census = takeCensus()
    var lastChange = SystemClock.uptime
    runMainLoop(until: "the window is at rest") {
      g_thread_pool_stop_unused_threads()
      let latest = takeCensus()
      if latest != census { lastChange = SystemClock.uptime }
      census = latest
      return SystemClock.uptime - lastChange > Self.restSeconds
    }
    return census
  }

  private func takeCensus() -> [String: Int] {
    var census = LiveGObjects.countsByType.merging(swiftObjects.countsByType, uniquingKeysWith: +)
    census["threads"] = countEntries(in: "/proc/self/task")
    census["file descriptors"] = countEntries(in: "/proc/self/fd")
    return census
  }

  private func countEntries(in folder: String) -> Int {
    guard let names = try? Files.names(in: folder) else { fatalError("Cannot read \(folder)") }
    return names.count
  }

  private func useEveryFeature() {
    user.activate("win.add")
    user.click("Save")
    user.waitUntilGone("New Weigh-In")

    user.openFirstEntry()
    user.click("Edit")
    user.click("Cancel")
    user.closeDialog()
    user.activate("win.undo")

    useMeasurementsAndEvents()

    user.activate("win.search")
    user.type("no such note")
    user.waitFor("No Notes Found")
    user.activate("win.search-bar")
    user.openOverview()
    user.closePopover()

    for action in ["win.goal", "win.report"] {
      user.activate(action)
      user.click("Cancel")
    }
    user.activate("win.preferences")
    user.activateRow("Add Scale…")
    user.waitFor("No Bluetooth")
    user.closeDialog()
    user.closeDialog()
    user.activate("win.backups")
    user.click("Restore…")
    user.click("Cancel")
    user.closeDialog()

    user.activate("win.import")
    user.closeDialog()
    window.diaryView?.importFiles([importFile])
    user.waitFor("First Rows")
    user.click("Choose Columns")
    user.click("Cancel")

    user.activate("win.graph")
    user.click("All")
    user.click("1M")
    user.activate("win.history")
  }

  /// Uses some of the dialogs about people, and goes on from Sam to Alex, to Kim and back to Sam.
  private func switchPerson(round: Int) {
    user.waitFor("Trend")
    switch round % 3 {
    case 0:
      user.activate("win.add")
      user.replaceText(with: "62")
      user.click("Save")
      user.waitFor("Whose Weigh-In Is It?")
      user.closeDialog()
      user.click("Cancel")
    case 1:
      user.activate("win.people")
      user.activateRow("Kim")
      user.click("Remove Person…")
      user.click("Cancel")
      user.click("Cancel")
      user.closeDialog()
    default:
      user.activate("win.graph")
      user.activate("win.history")
      user.openMenu(of: "Kim")
      user.waitFor("Manage People")
    }
    swiftObjects.track(reachableFrom: window)
    hasDiaryAppeared = false
    if round % 3 == 2 { user.click("Sam") } else { user.activate("win.next-person") }
    runMainLoop(until: "the next diary appears") { hasDiaryAppeared }
  }

  private func useMeasurementsAndEvents() {
    user.activate("win.add")
    for title in ["Add Measurement", "Something Else…", "Cancel", "Waist", "Cancel"] {
      user.click(title)
    }
    user.activate("win.add-event")
    user.click("Dose")
    user.type("Iron")
    user.click("Save")
    user.waitUntilGone("New Event")
    user.activate("win.undo")
    user.waitUntilGone("Dose")
  }

  /// The teardown then meets an open dialog, a running animation, or a job with no result yet.
  private func leaveSomethingUnfinished(round: Int) {
    switch round % 3 {
    case 0:
      user.activate("win.goal")
      user.click("Save")  // The field is empty, so it starts to shake.
    case 1:
      window.diaryView?.importFiles([importFile])
    default:
      user.activate("win.graph")
      user.click("All")
      user.activate("win.history")
      user.activate("win.backups")
    }
  }
}
