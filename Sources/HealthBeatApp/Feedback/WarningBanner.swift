import GTKSupport
import HealthBeatModel
import HealthBeatStore
import Platform

/// A strip under the header bar, which shows the most serious `Warning` for as long as there is one.
@MainActor
final class WarningBanner: Owner {
  /// The banner's widgets, which are built only when there is something to show.
  @MainActor
  private struct Content {
    let box: Box
    let label: Label
    let remedyButton: Button
    let dismissButton: Button

    init() {
      let interface = Interface("banner")
      box = interface["banner"]
      label = interface["message"]
      remedyButton = interface["remedy"]
      dismissButton = interface["dismiss"]
    }
  }

  let lifetime = Lifetime()
  /// Emitted when the banner's button is clicked. When damage is first found, it is emitted unasked.
  let remedyRequested = Signal<Warning>()
  private let session: Session
  private let sync: SyncScheduler?
  private let slot: Box
  private var content: Content?
  private var warning: Warning?

  init(in slot: Box, session: Session, sync: SyncScheduler?) {
    self.slot = slot
    self.session = session
    self.sync = sync
    session.statusUpdated.connect(owner: self) { $0.update() }
    sync?.statusUpdated.connect(owner: self) { $0.update() }
  }

  func update() {
    let latest = Warning.mostSerious(of: session, sync: sync)
    guard latest != warning else { return }
    warning = latest
    guard let latest else {
      content?.box.isVisible = false
      return
    }
    let content = content ?? makeContent()
    content.label.text = latest.message
    content.remedyButton.title = latest.buttonTitle ?? ""
    content.remedyButton.isVisible = latest.buttonTitle != nil
    content.dismissButton.isVisible = latest.isDismissible
    content.box.isVisible = true
    content.box.announce(latest.message)
    if latest == .damaged { remedyRequested.emit(latest) }
  }

  private func makeContent() -> Content {
    let content = Content()
    self.content = content
    slot.append(content.box, owner: self)
    content.remedyButton.onClick(owner: self) { banner in
      if let warning = banner.warning { banner.remedyRequested.emit(warning) }
    }
    content.dismissButton.onClick(owner: self) { $0.dismiss() }
    return content
  }

  private func dismiss() {
    switch warning {
    case .removedBySync: sync?.dismissRemovalNotice()
    case .editSetAside(let item): sync?.dismissConflictNotice(for: item.id)
    default: break
    }
  }
}
