import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import Platform

/// A strip under the header bar, for as long as something is wrong with the diary, its backups or
/// its sync.
@MainActor
final class TroubleBanner {
  private let box: Box
  private lazy var text = Label(wraps: true)
  private lazy var button = Button("")
  private unowned let window: MainWindow
  private var remedy: (@MainActor () -> Void)?
  private var wasDamaged = false

  init(in box: Box, window: MainWindow) {
    (self.box, self.window) = (box, window)
    window.session.observeTrouble { [unowned self] in update() }
    window.syncing.observers.append { [unowned self] in update() }
  }

  private func update() {
    let session = window.session
    let isDamaged = (session.trouble as? StoreError)?.isDamage == true
    if isDamaged {
      show(tr("The diary is damaged or missing."), tr("Recover…")) { [unowned window] in
        window.recovery.open()
      }
    } else if let message = session.trouble?.explanation ?? session.backupFailure {
      show(message)
    } else if window.syncing.status?.troubleText != nil {
      show(tr("Sync needs your attention."), tr("Details")) { [unowned window] in
        window.preferences.open(atSync: true)
      }
    } else {
      box.isVisible = false
    }
    if isDamaged, !wasDamaged { window.recovery.open() }
    wasDamaged = isDamaged
  }

  private func show(_ message: String, _ title: String = "", remedy: (@MainActor () -> Void)? = nil)
  {
    if text.parent == nil {
      text["hexpand"] = true
      box.setChildren([text, button])
      button.onClick { [unowned self] in self.remedy?() }
    }
    if message != text.text || !box.isVisible { box.announce(message) }
    (text.text, button.title, button.isVisible, self.remedy) = (
      message, title, remedy != nil, remedy
    )
    box.isVisible = true
  }
}
