import GTKSupport
import HealthBeatChart
import HealthBeatModel
import HealthBeatWording
import Platform

/// Shows a badge in the middle of the window when a goal is reached, once for each goal. The badge
/// takes no input, and goes away by itself.
@MainActor
final class GoalBadge: Owner {
  private static let visibleSeconds = 4.0

  let lifetime = Lifetime()
  private let overlay: Overlay
  private let state: StoredState
  private let hideTimer = Timer()
  private var view: BadgeView?
  /// The goal at the last call of `celebrate`. Nil if there was none, or no call yet.
  private var lastSeenGoal: Goal?

  init(in overlay: Overlay, state: StoredState) {
    self.overlay = overlay
    self.state = state
  }

  /// A goal that is reached only because it was just changed gets no badge.
  func celebrate(ifReachedIn diary: Diary, today: LocalDate) {
    let wasJustChanged = lastSeenGoal != nil && lastSeenGoal != diary.settings.goal
    lastSeenGoal = diary.settings.goal
    guard let progress = diary.progress(today: today), progress.isAchievement,
      state[.celebratedGoal] != progress.goal.storedText
    else { return }
    state[.celebratedGoal] = progress.goal.storedText
    guard !wasJustChanged else { return }
    let goal = diary.settings.calmMode.showsFigures ? progress.goal.text(in: diary.unit) : nil
    view = BadgeView(goal: goal, in: overlay)
    hideTimer.start(seconds: Self.visibleSeconds, owner: self) { $0.view = nil }
  }
}

/// A disc with text on it. It wobbles into the overlay when it is made, and leaves when it is freed.
@MainActor
private final class BadgeView: Owner {
  private static let discColour = Colour(hex: 0x1C_71D8)
  private static let haloWidth = 9.0
  private static let haloOpacity = 0.25
  /// The side of the drawing area in radii, which leaves room for the wobble.
  private static let areaSideInRadii = 3.2
  private static let textFadeSeconds = 0.15

  let lifetime = Lifetime()
  private let area = DrawingArea()
  private let text: Box
  private let animator: Animator
  private let radius = 84 * Appearance.textScale
  private var secondsShown = 0.0

  init(goal: String?, in overlay: Overlay) {
    let title = tr("Goal reached")
    let titleLabel = Label(title, styles: "title-4", alignment: .centre)
    let goalLabel = Label(styles: "heading", alignment: .centre)
    goalLabel.show(goal)
    text = Box(column: [titleLabel, goalLabel], spacing: 3, styles: "badge-text")
    animator = Animator(on: area)

    let side = Self.areaSideInRadii * radius
    area.setContentSize(width: side, height: side)
    area.onDraw(owner: self) { view, cairo in view.draw(on: Canvas(borrowing: cairo)) }
    for widget in [area, text] {
      widget.align(horizontally: .centre, vertically: .centre)
      widget.receivesPointer = false
      overlay.add(widget, owner: self)
    }
    area.setAccessibleName(title)
    area.announce(title)
    wobble()
  }

  private func wobble() {
    let seconds = WobblingCircle.seconds
    animator.animate(from: 0, to: seconds, .linear(seconds: seconds), owner: self) { view, time in
      view.secondsShown = time
      view.text.opacity = min(1, time / Self.textFadeSeconds)
      trace("badge \(time)")
      view.area.redraw()
    }
  }

  private func draw(on canvas: Canvas) {
    let centre = Point(x: area.width / 2, y: area.height / 2)
    let halo = WobblingCircle.outline(
      around: centre, radius: radius + Self.haloWidth, at: secondsShown)
    let disc = WobblingCircle.outline(around: centre, radius: radius, at: secondsShown)
    canvas.fill(polygons: [halo], with: Palette(of: area).accent.opacity(Self.haloOpacity))
    canvas.fill(polygons: [disc], with: Self.discColour)
  }
}
