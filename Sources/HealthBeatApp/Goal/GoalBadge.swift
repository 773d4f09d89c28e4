import GTKSupport
import HealthBeatChart
import HealthBeatModel
import HealthBeatWording
import Platform

/// Marks the reaching of a goal, once. It takes no input, and leaves by itself.
@MainActor
final class GoalBadge {
  private let layers: GTKSupport.Overlay
  private let state: StoredState
  private let departure = Timer()
  private var shown: (parts: [Widget], animator: Animator)?
  private var time = 0.0

  init(in layers: GTKSupport.Overlay, state: StoredState) {
    (self.layers, self.state) = (layers, state)
  }

  func celebrate(ifReachedIn diary: Diary, today: LocalDate) {
    guard let progress = diary.progress(today: today), progress.isAchievement,
      state[text: "celebrated-goal"] != progress.goal.storedText
    else { return }
    state[text: "celebrated-goal"] = progress.goal.storedText
    show(goal: progress.goal.text(in: diary.unit))
  }

  private func show(goal: String) {
    remove()
    let (area, radius) = (DrawingArea(), 84 * Appearance.textScale)
    area.onDraw { [unowned self, unowned area] cairo in
      let (canvas, centre) = (
        Canvas(borrowing: cairo), Point(x: area.width / 2, y: area.height / 2)
      )
      let accent = Palette(of: area).accent
      canvas.fill(
        polygons: [Jelly.outline(around: centre, radius: radius + 9, at: time)],
        with: accent.opacity(0.25))
      canvas.fill(
        polygons: [Jelly.outline(around: centre, radius: radius, at: time)],
        with: Colour(hex: 0x1C_71D8))
    }
    (area["content-width"], area["content-height"]) = (Int(3.2 * radius), Int(3.2 * radius))
    let lines = [(tr("Goal reached"), "title-4"), (goal, "heading")].map {
      GTKSupport.Label($0, styles: $1, alignment: 0.5)
    }
    let parts = [area, Box(column: lines, spacing: 3, styles: "badge-text")]
    for part in parts {
      part.align(horizontally: .centre, vertically: .centre)
      part["can-target"] = false
      layers.add(part)
    }
    area.setAccessibleName(lines[0].text)
    area.announce(lines[0].text)
    let animator = Animator(on: area)
    shown = (parts, animator)
    animator.move(from: 0, to: Jelly.seconds, .linear(seconds: Jelly.seconds)) {
      [unowned self] value in
      time = value
      parts[1]["opacity"] = min(1, value / 0.15)
      trace("badge \(value)")
      area.redraw()
    }
    departure.start(seconds: 4) { [unowned self] in remove() }
  }

  private func remove() {
    shown?.animator.stop()
    for part in shown?.parts ?? [] { layers.remove(part) }
    shown = nil
  }
}
