import GTKSupport
import Platform

/// Names the month in view at the top of the list, once that month's own heading has scrolled away.
@MainActor
final class PinnedHeading {
  /// The space above the heading, as style.css has it.
  static let topMargin = 4.0

  let box = Box(vertical: true)
  let view = MonthHeadingView()
  let button: Button
  /// Emitted when `lift` has changed.
  let moved = Signal<Void>()
  /// How many pixels the next month's heading has pushed this one up.
  var lift = 0.0 {
    didSet { if lift != oldValue { moved.emit() } }
  }

  init() {
    button = Button(child: view.box)
    button.setStyle("flat")
    // The keyboard has the headings in the list, and needs no further Tab stop.
    button.setFocusable(false)
    button.setAccessibleDescription(tr("Months and Years"))
    box.setStyle("pinned-heading")
    box.append(button)
    box.isVisible = false
  }

  /// How much of the list the heading covers when it is shown.
  var height: Double { view.box.measureHeight(forWidth: nil).natural + 2 * Self.topMargin }

  /// Nil hides the heading.
  func show(_ text: MonthHeadingText?) {
    box.isVisible = text != nil
    guard let text else { return }
    view.show(text)
    button.setAccessibleName(text.spokenText)
  }
}
