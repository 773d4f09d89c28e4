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

  /// The index of the reading that the cursor is on. For a period, that is its moving end.
  private var cursorIndex: Int? {
    switch cursorView.cursor {
    case .reading(let index), .period(_, let index): index
    default: nil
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
    case .up, .down:
      return stepThroughEvents(isForward: keystroke.key == .down, ofPhases: modifiers == .shift)
    case .enter, .space:
      if let cursor = cursorView.cursor { requested.emit(.showDetails(cursor)) }
    case .escape where cursorView.isMeasuring: requested.emit(.stopMeasuring)
    case .escape where cursorView.cursor != nil: cursorView.cursor = nil
    default: return false
    }
    return true
  }

  /// From an event, the cursor goes to the next reading that way. If there is no cursor yet, it
  /// appears on the latest reading in view.
  private func stepCursor(by step: Int, in data: ChartData, isMeasuring: Bool) {
    var index = chart.layout?.visible.last ?? data.count - 1
    if let cursorIndex {
      index = cursorIndex + step
    } else if let day = cursorView.cursor.flatMap(data.day(of:)) {
      index = data.series.days.partitionPoint { $0 >= day } + min(step, 0)
    }
    moveCursor(to: index, in: data, isMeasuring: isMeasuring)
  }

  /// Goes to an earlier or a later dose or note, or else phase. With no cursor it starts from the
  /// edge of the view. Returns false if the key has nowhere to go, so that it can move the focus.
  private func stepThroughEvents(isForward: Bool, ofPhases: Bool) -> Bool {
    guard let scene = chart.scene, !cursorView.isMeasuring else { return false }
    let data = scene.data
    let cursor = cursorView.cursor
    let day =
      cursor.flatMap(data.day(of:)) ?? (isForward ? scene.days.lowerBound : scene.days.upperBound)
    let next =
      ofPhases
      ? data.phase(from: cursor, orDay: day, isForward: isForward, layers: scene.layers)
      : data.event(from: cursor, orDay: day, isForward: isForward, layers: scene.layers)
    guard let next else { return false }
    show(next, in: data)
    return true
  }

  /// With `isMeasuring`, the cursor becomes a period that starts where the cursor was.
  private func moveCursor(to wantedIndex: Int, in data: ChartData, isMeasuring: Bool) {
    let index = wantedIndex.clamped(to: 0...data.count - 1)
    var anchor = cursorIndex ?? index
    if case .period(let start, _) = cursorView.cursor { anchor = start }
    show(
      isMeasuring && anchor != index ? .period(from: anchor, to: index) : .reading(index), in: data)
  }

  private func show(_ cursor: ChartCursor, in data: ChartData) {
    cursorView.cursor = cursor
    if case .phase(let index) = cursor {
      camera.reveal(phase: index)
    } else if let day = data.day(of: cursor) {
      camera.reveal(day)
    }
    if let text = cursorView.spokenText { chart.area.announce(text) }
  }

  private func pan(byFraction fraction: Double) {
    cursorView.clearUnlessOnPhase()
    camera.pan(byFraction: fraction)
  }

  /// Zooms about the cursor, or else about the latest day in view that the data reaches.
  private func zoom(by factor: Double, in data: ChartData) {
    let latestDay = min(camera.days.upperBound, data.day(at: data.count - 1))
    camera.zoom(
      by: factor, about: cursorView.cursor.flatMap(data.day(of:)) ?? latestDay, animated: true)
  }

  private func nudgeGoal(by steps: Int, in data: ChartData) {
    if let goal = data.goal(nudgedBy: steps) { requested.emit(.setGoal(goal)) }
  }
}
