import HealthBeatModel
import HealthBeatStore
import Platform

extension Household {
  /// Whether anything that is switched on has work to do while the window is closed. This alone
  /// decides whether the service keeps running and starts at login. It opens no diary.
  package var needsService: Bool { hasReminders || listensInBackground }

  private var hasReminders: Bool {
    let people = (try? peopleAsLastSeen().map(\.id)) ?? [.first]
    return people.contains { !operations(for: $0).reminders.isEmpty }
  }
}

/// Has the desktop start the background service at login, for as long as the household needs it.
package struct StartAtLogin: Sendable {
  /// How the last request ended. The raw values are stored.
  package enum Status: String, Sendable {
    case off, on
    /// The user or the desktop does not let Health Beat run in the background.
    case refused
    /// There is no portal to ask, or the autostart file could not be written.
    case failed
  }

  private let household: Household

  package init(for household: Household) { self.household = household }

  private var memory: ServiceMemory { ServiceMemory(of: household.operations(for: .first).store) }

  package var status: Status { memory.startAtLogin.flatMap(Status.init) ?? .off }

  /// Asks to be started at login, or no longer to be, according to `Household.needsService`. If
  /// nothing is needed and nothing was ever asked for, it does nothing. `finish` is given the new
  /// status, and the cause of a failure.
  @MainActor
  package func update(then finish: @escaping @MainActor (Status, _ cause: String?) -> Void) {
    let isNeeded = household.needsService
    guard isNeeded || status != .off else { return finish(.off, nil) }

    @MainActor func end(isGranted: Bool, failure: String? = nil) {
      let outcome: Status = failure != nil ? .failed : isGranted ? .on : .refused
      let status = isNeeded ? outcome : .off
      // If this cannot be saved, the next launch only asks once more.
      try? memory.setStartAtLogin(status == .off ? nil : status.rawValue)
      finish(status, failure)
    }

    guard Sandbox.isFlatpak else {
      do {
        if isNeeded { try AutostartFile.write() } else { try AutostartFile.remove() }
        return end(isGranted: true)
      } catch {
        return end(isGranted: false, failure: error.explanation)
      }
    }
    BackgroundPortal.request(
      startAtLogin: isNeeded ? ["health-beat", Program.serviceFlag] : nil,
      reason: tr("Health Beat has work to do while its window is closed, such as reminding you.")
    ) { answer in
      switch answer {
      case .success(let isGranted): end(isGranted: isGranted)
      case .failure(let error): end(isGranted: false, failure: error.message)
      }
    }
  }
}

extension StartAtLogin.Status {
  /// What is wrong and how to mend it. Nil if nothing is.
  package var advice: String? {
    switch self {
    case .off, .on: nil
    case .refused:
      tr(
        "Health Beat is not allowed to run in the background, so it works only while its window is open. To allow it, open the system’s Settings, choose Apps and then Health Beat, and switch on “Run in Background”."
      )
    case .failed:
      tr(
        "Health Beat could not arrange to start at login, so it works only once you have opened it. Add this to your desktop’s startup applications: {command}",
        "\(Sandbox.isFlatpak ? "flatpak run \(Product.id)" : "health-beat") \(Program.serviceFlag)")
    }
  }
}
