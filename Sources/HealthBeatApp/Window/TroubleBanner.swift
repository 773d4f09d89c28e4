import GTKSupport
import HealthBeatStore
import Platform

/// A strip under the header bar, for as long as something is wrong with the diary.
@MainActor
final class TroubleBanner {
  private let box: Box
  private let text = Label(wraps: true)
  private unowned let window: MainWindow

  init(in box: Box, window: MainWindow) {
    (self.box, self.window) = (box, window)
    window.session.observeTrouble { [unowned self] in update() }
  }

  private func update() {
    let message = window.session.trouble?.explanation
    if let message, message != text.text { box.announce(message) }
    if message != nil, text.parent == nil { box.setChildren([text]) }
    text.text = message ?? ""
    box.isVisible = message != nil
  }
}
