import GTKSupport
import Glibc
import HealthBeatChart
import HealthBeatModel

/// Handles the mouse, the touchpad and the touchscreen on the graph.
@MainActor
final class GraphPointer: Owner {
  /// What a press on the chart has turned out to be.
  private enum Drag {
    /// It has not moved far enough to be more than a click.
    case click(pressTime: Double)
    case pan(startDays: ClosedRange<Double>, currentDays: ClosedRange<Double>, VelocityTracker)
    case measure(startIndex: Int)
    case moveGoal(ChartLayout.GoalEdge)
  }

  /// A press that moves further than this many pixels is no longer a click.
  private static let dragThreshold = 6.0
  /// With Ctrl held, scrolling zooms by e to the power of the distance times one of these.
  private static let zoomPerPixel = 0.01
  private static let zoomPerWheelClick = 0.25

  let lifetime = Lifetime()
  let requested = Signal<GraphRequest>()
  private let chart: ChartView
  private let cursorView: CursorView
  private let camera: ChartCamera
  private var drag: Drag?
  private var pressPoint = Point(x: 0, y: 0)
  /// Nil while the pointer is outside the chart.
  private var hoverPoint: Point?

  init(chart: ChartView, cursorView: CursorView, camera: ChartCamera) {
    self.chart = chart
    self.cursorView = cursorView
    self.camera = camera
    chart.area.onHover(owner: self) { pointer, point in pointer.hovered(at: point.map(Point.init)) }
    chart.area.onDrag(owner: self) { pointer, event, controller in
      pointer.dragged(event, controller)
    }
    chart.area.onPinch(owner: self) { pointer, factor, centre in
      pointer.zoom(by: factor, atX: centre.x, animated: false)
    }
    chart.area.onScroll(owner: self) { pointer, event, controller in
      pointer.scrolled(event, controller)
    }
  }

  private func readingIndex(near point: Point) -> Int? {
    guard let data = chart.scene?.data else { return nil }
    return chart.layout?.readingIndex(near: point, of: data)
  }

  /// While a period is being measured, only the readings can be pointed at.
  private func cursor(near point: Point) -> ChartCursor? {
    guard let data = chart.scene?.data, !cursorView.isMeasuring else {
      return readingIndex(near: point).map(ChartCursor.reading)
    }
    return chart.layout?.cursor(near: point, of: data)
  }

  /// Returns nil if the point is not on the goal, or if the goal cannot be moved now.
  private func goalEdge(at point: Point) -> ChartLayout.GoalEdge? {
    guard !cursorView.isMeasuring, chart.scene?.data.movableGoal != nil else { return nil }
    return chart.layout?.goalEdge(at: point)
  }

  // MARK: Hovering and zooming

  private func hovered(at point: Point?) {
    // GTK repeats the last position after a redraw. That must not move a cursor that the keyboard
    // has placed.
    guard point != hoverPoint else { return }
    hoverPoint = point
    guard drag == nil else { return }
    chart.area.setPointerShape(point.flatMap(pointerShape(at:)))
    // A measured period or a chosen phase stays, so that it can be read at leisure.
    if (cursorView.isMeasuring && cursorView.hasPeriod) || cursorView.hasChosenPhase { return }
    let isOnGoal = point.flatMap(goalEdge(at:)) != nil
    cursorView.cursor = isOnGoal ? nil : point.flatMap(cursor(near:))
  }

  private func pointerShape(at point: Point) -> Widget.PointerShape? {
    if cursorView.isMeasuring { return .crosshair }
    if goalEdge(at: point) != nil { return .resizeVertically }
    return chart.layout?.mark(at: point) == nil ? nil : .hand
  }

  /// Returns whether the event was used.
  private func scrolled(_ event: ScrollEvent, _ controller: EventController) -> Bool {
    guard case .moved(_, let dy, let source) = event, controller.modifiers == .control else {
      return false
    }
    let isWheel = source == .wheel
    let rate = isWheel ? Self.zoomPerWheelClick : Self.zoomPerPixel
    zoom(by: exp(-dy * rate), atX: hoverPoint?.x ?? chart.area.width / 2, animated: isWheel)
    return true
  }

  private func zoom(by factor: Double, atX x: Double, animated: Bool) {
    guard let projection = chart.layout?.projection else { return }
    cursorView.clearUnlessOnPhase()
    camera.zoom(by: factor, about: projection.day(atX: x), animated: animated)
  }

  // MARK: Clicking and dragging

  private func dragged(_ event: DragEvent, _ controller: EventController) {
    switch event {
    case .began(let point):
      pressPoint = Point(point)
      chart.area.focus()
      camera.stop()
      drag = .click(pressTime: controller.time)
    case .moved(let dx, let dy):
      if case .click(let pressTime) = drag, max(abs(dx), abs(dy)) > Self.dragThreshold {
        drag = beginDrag(at: pressTime, isVertical: abs(dy) > abs(dx), controller.modifiers)
      }
      continueDrag(to: Point(x: pressPoint.x + dx, y: pressPoint.y + dy), at: controller.time)
    case .ended:
      endDrag(at: controller.time)
    case .cancelled:
      drag = nil
      cursorView.cursor = nil
      camera.settle()
    }
  }

  /// Decides what a press that has started to move is for. Returns nil if it does nothing here.
  private func beginDrag(at pressTime: Double, isVertical: Bool, _ modifiers: Modifiers) -> Drag? {
    if let edge = goalEdge(at: pressPoint), isVertical, modifiers.isEmpty {
      return .moveGoal(edge)
    }
    // A drag from either side of the window changes the tab instead.
    let distanceFromSide = min(pressPoint.x, chart.area.width - pressPoint.x)
    guard distanceFromSide > PagerGestures.edgeWidth else { return nil }
    if cursorView.isMeasuring || modifiers == .shift {
      return readingIndex(near: pressPoint).map { .measure(startIndex: $0) }
    }
    cursorView.clearUnlessOnPhase()
    chart.area.setPointerShape(.grabbing)
    let tracker = VelocityTracker(startingAt: pressTime)
    return .pan(startDays: camera.days, currentDays: camera.days, tracker)
  }

  private func continueDrag(to point: Point, at time: Double) {
    guard let layout = chart.layout, let projection = layout.projection,
      let data = chart.scene?.data
    else { return }
    switch drag {
    case .pan(let startDays, _, var tracker):
      let shift = (pressPoint.x - point.x) / projection.plot.width * startDays.length
      let currentDays = startDays.shifted(by: shift)
      tracker.add(shift, at: time)
      drag = .pan(startDays: startDays, currentDays: currentDays, tracker)
      camera.drag(to: currentDays)
    case .measure(let startIndex):
      // Readings may have been deleted since the drag began.
      guard startIndex < data.count else { return }
      cursorView.cursor = readingIndex(near: point).map { .period(from: startIndex, to: $0) }
    case .moveGoal(let edge):
      if let goal = layout.goal(of: data, moving: edge, toY: point.y) {
        cursorView.cursor = .goal(goal)
      }
    case .click, nil:
      break
    }
  }

  private func endDrag(at time: Double) {
    defer { drag = nil }
    chart.area.setPointerShape(hoverPoint.flatMap(pointerShape(at:)))
    switch drag {
    case .pan(_, let currentDays, let tracker):
      camera.fling(from: currentDays, velocity: tracker.velocity(at: time))
    case .click:
      camera.settle()
      clicked()
    case .moveGoal:
      camera.settle()
      guard case .goal(let goal) = cursorView.cursor else { return }
      cursorView.cursor = nil
      requested.emit(.setGoal(goal))
    case .measure, nil:
      camera.settle()
    }
  }

  /// A click on a phase's tab chooses it, and a second one opens it. A click anywhere else lets go
  /// of a chosen phase.
  private func clicked() {
    let target = cursor(near: pressPoint)
    if case .event(let index) = target, chart.scene?.data.phaseIndices.contains(index) == true {
      guard cursorView.cursor != .phase(index) else {
        return requested.emit(.showDetails(.phase(index)))
      }
      cursorView.cursor = .phase(index)
      camera.reveal(phase: index)
    } else if cursorView.isMeasuring || cursorView.hasChosenPhase {
      cursorView.cursor = target
    } else if goalEdge(at: pressPoint) != nil {
      requested.emit(.openGoalDialog)
    } else if let target {
      requested.emit(.showDetails(target))
    }
  }
}

extension Point {
  fileprivate init(_ point: WidgetPoint) { self.init(x: point.x, y: point.y) }
}
