import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import Platform

/// A strip under the header bar, shown for as long as something is wrong with the diary, its backups
/// or its sync.
@MainActor
final class WarningBanner: Owner {
  /// What the banner's button offers.
  enum Remedy {
    case recover
    case showSyncSettings

    var buttonTitle: String {
      switch self {
      case .recover: tr("Recover…")
      case .showSyncSettings: tr("Details")
      }
    }
  }

  let lifetime = Lifetime()
  /// Emitted when the button is clicked. When damage is first found, `.recover` is emitted unasked.
  let remedyRequested = Signal<Remedy>()
  private let session: Session
  private let sync: SyncScheduler?
  private let box = Box(spacing: 12)
  private lazy var label = Label(wraps: true)
  private lazy var button = Button("")
  private var remedy: Remedy?
  private var wasDamaged = false

  init(in slot: Box, session: Session, sync: SyncScheduler?) {
    self.session = session
    self.sync = sync
    box.isVisible = false
    box.setStyle("warning-banner")
    slot.append(box, owner: self)
    session.statusUpdated.connect(owner: self) { $0.update() }
    sync?.statusUpdated.connect(owner: self) { $0.update() }
  }

  /// Shows the most serious warning, or hides the banner if there is none.
  func update() {
    if session.isDamaged {
      show(tr("The diary is damaged or missing."), remedy: .recover)
    } else if let message = session.readError?.explanation ?? session.saveWarnings.first?.message {
      show(message, remedy: nil)
    } else if sync?.status?.troubleText != nil {
      show(tr("Sync needs your attention."), remedy: .showSyncSettings)
    } else {
      box.isVisible = false
    }
    if session.isDamaged, !wasDamaged { remedyRequested.emit(.recover) }
    wasDamaged = session.isDamaged
  }

  private func show(_ message: String, remedy: Remedy?) {
    if label.parent == nil { buildContent() }
    if message != label.text || !box.isVisible { box.announce(message) }
    self.remedy = remedy
    label.text = message
    button.title = remedy?.buttonTitle ?? ""
    button.isVisible = remedy != nil
    box.isVisible = true
  }

  private func buildContent() {
    label.expandsHorizontally = true
    box.setChildren([label, button])
    button.onClick(owner: self) { banner in
      if let remedy = banner.remedy { banner.remedyRequested.emit(remedy) }
    }
  }
}
