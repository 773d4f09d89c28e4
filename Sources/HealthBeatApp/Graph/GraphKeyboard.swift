import GTKSupport
import HealthBeatChart
import HealthBeatModel

/// Handles the keys on the graph. They can do everything that the pointer can.
@MainActor
final class GraphKeyboard: Owner {
  /// Page Up and Page Down move by this fraction of the days in view.
  private static let panFraction = 0.8
  private static let zoomFactor = 1.6

  let lifetime = Lifetime()
  let requested = Signal<GraphRequest>()
  private let chart: ChartView
  private let cursorView: CursorView
  private let camera: ChartCamera

  init(chart: ChartView, cursorView: CursorView, camera: ChartCamera) {
    self.chart = chart
    self.cursorView = cursorView
    self.camera = camera
    chart.area.onKey(owner: self) { keyboard, keystroke in keyboard.handle(keystroke) }
  }

  /// The index of the entry that the cursor is on. For a period, that is its moving end.
  private var cursorIndex: Int? {
    switch cursorView.cursor {
    case .entry(let index), .period(_, let index): index
    case .goal, nil: nil
    }
  }

  /// Returns whether the keystroke is one of the graph's.
  private func handle(_ keystroke: Keystroke) -> Bool {
    let modifiers = keystroke.modifiers
    guard let data = chart.scene?.data, !data.isBlank, !modifiers.contains(.alt) else {
      return false
    }
    let isMeasuring = cursorView.isMeasuring || modifiers.contains(.shift)
    switch keystroke.key {
    case .left: stepCursor(by: -1, in: data, isMeasuring: isMeasuring)
    case .right: stepCursor(by: 1, in: data, isMeasuring: isMeasuring)
    case .home: moveCursor(to: 0, in: data, isMeasuring: isMeasuring)
    case .end: moveCursor(to: data.count - 1, in: data, isMeasuring: isMeasuring)
    case .pageUp: pan(byFraction: -Self.panFraction)
    case .pageDown: pan(byFraction: Self.panFraction)
    case .plus, .equal: zoom(by: Self.zoomFactor, in: data)
    case .minus: zoom(by: 1 / Self.zoomFactor, in: data)
    case .up where modifiers == .control: nudgeGoal(by: 1, in: data)
    case .down where modifiers == .control: nudgeGoal(by: -1, in: data)
    case .enter, .space:
      if let cursorIndex { requested.emit(.showDetails(index: cursorIndex)) }
    case .escape where cursorView.isMeasuring: requested.emit(.stopMeasuring)
    case .escape where cursorView.cursor != nil: cursorView.cursor = nil
    default: return false
    }
    return true
  }

  /// If there is no cursor yet, it appears on the latest entry in view.
  private func stepCursor(by step: Int, in data: ChartData, isMeasuring: Bool) {
    let latestInView = chart.layout?.visible.last ?? data.count - 1
    let index = cursorIndex.map { $0 + step } ?? latestInView
    moveCursor(to: index, in: data, isMeasuring: isMeasuring)
  }

  /// With `isMeasuring`, the cursor becomes a period that starts where the cursor was.
  private func moveCursor(to wantedIndex: Int, in data: ChartData, isMeasuring: Bool) {
    let index = wantedIndex.clamped(to: 0...data.count - 1)
    var anchor = cursorIndex ?? index
    if case .period(let start, _) = cursorView.cursor { anchor = start }
    cursorView.cursor =
      isMeasuring && anchor != index ? .period(from: anchor, to: index) : .entry(index)
    camera.reveal(data.day(at: index))
    if let text = cursorView.spokenText { chart.area.announce(text) }
  }

  private func pan(byFraction fraction: Double) {
    cursorView.cursor = nil
    camera.pan(byFraction: fraction)
  }

  /// Zooms about the cursor, or else about the latest day in view that the data reaches.
  private func zoom(by factor: Double, in data: ChartData) {
    let latestDay = min(camera.days.upperBound, data.day(at: data.count - 1))
    camera.zoom(by: factor, about: cursorIndex.map(data.day(at:)) ?? latestDay, animated: true)
  }

  private func nudgeGoal(by steps: Int, in data: ChartData) {
    if let goal = data.goal(nudgedBy: steps) { requested.emit(.setGoal(goal)) }
  }
}
