import GTKSupport
import Glibc
import HealthBeatChart
import HealthBeatModel

/// What the mouse, the touchpad and fingers do on the graph.
@MainActor
final class GraphPointer {
  private enum Drag {
    /// It has not moved far enough to be more than a click.
    case pressed(at: Double)
    case pan(from: ClosedRange<Double>, to: ClosedRange<Double>, VelocityTracker)
    case measure(from: Int)
    case goal(ChartLayout.GoalEdge)
  }

  private unowned let graph: GraphPage
  private var drag: Drag?
  private var start = Point(x: 0, y: 0)
  private var hover: Point?

  init(on graph: GraphPage) {
    self.graph = graph
    let area = graph.chart.area
    area.onHover { [unowned self] position in
      let point = position.map { Point(x: $0.x, y: $0.y) }
      // GTK repeats the last position after any redraw, which must not undo the keyboard's work.
      guard point != hover else { return }
      hover = point
      if drag == nil { showHover() }
    }
    area.onDrag { [unowned self] in dragged($0, $1) }
    area.onPinch { [unowned self] factor, x in zoom(by: factor, atX: x, isDirect: true) }
    area.onScroll { [unowned self] event, controller in
      guard case .moved(_, let dy, let isTouchpad) = event, controller.modifiers == .control else {
        return false
      }
      zoom(
        by: exp(-dy * (isTouchpad ? 0.01 : 0.25)), atX: hover?.x ?? graph.chart.area.width / 2,
        isDirect: isTouchpad)
      return true
    }
  }

  private func entryIndex(near point: Point) -> Int? {
    graph.chart.scene.flatMap { graph.chart.layout?.entryIndex(near: point, of: $0.data) }
  }

  private func showHover() {
    let isOnGoal = hover.flatMap { graph.chart.layout?.goalEdge(at: $0) } != nil
    graph.chart.area.setCursor(isOnGoal ? "ns-resize" : nil)
    graph.cursorView.cursor =
      isOnGoal ? nil : hover.flatMap(entryIndex(near:)).map(ChartCursor.entry)
  }

  private func zoom(by factor: Double, atX x: Double, isDirect: Bool) {
    guard let projection = graph.chart.layout?.projection else { return }
    graph.cursorView.cursor = nil
    graph.camera.zoom(by: factor, about: projection.day(atX: x), isDirect: isDirect)
  }

  private func dragged(_ event: DragEvent, _ controller: Controller) {
    switch event {
    case .began(let x, let y):
      start = Point(x: x, y: y)
      graph.chart.area.focus()
      graph.camera.grab()
      drag = .pressed(at: controller.time)
    case .moved(let dx, let dy):
      if case .pressed(let time) = drag, max(abs(dx), abs(dy)) > 6 {
        drag = beginDrag(controller, at: time, isUpright: abs(dy) > abs(dx))
      }
      follow(to: Point(x: start.x + dx, y: start.y + dy), at: controller.time)
    case .ended: finish(at: controller.time)
    case .cancelled:
      (drag, graph.cursorView.cursor) = (nil, nil)
      graph.camera.settle()
    }
  }

  private func beginDrag(_ controller: Controller, at time: Double, isUpright: Bool) -> Drag? {
    if let edge = graph.chart.layout?.goalEdge(at: start), isUpright, controller.modifiers.isEmpty {
      return .goal(edge)
    }
    // A drag from the side is the pager's.
    guard min(start.x, graph.chart.area.width - start.x) > PagerGestures.edge else { return nil }
    if controller.modifiers == .shift { return entryIndex(near: start).map { .measure(from: $0) } }
    graph.cursorView.cursor = nil
    graph.chart.area.setCursor("grabbing")
    return .pan(from: graph.camera.days, to: graph.camera.days, VelocityTracker(startingAt: time))
  }

  private func follow(to point: Point, at time: Double) {
    guard let layout = graph.chart.layout, let projection = layout.projection,
      let data = graph.chart.scene?.data
    else { return }
    switch drag {
    case .pan(let from, _, var tracker):
      let shift = (start.x - point.x) / projection.plot.width * from.length
      tracker.add(shift, at: time)
      drag = .pan(from: from, to: from.shifted(by: shift), tracker)
      graph.camera.hold(at: from.shifted(by: shift))
    case .measure(let from) where from < data.count:  // The diary may shrink meanwhile.
      graph.cursorView.cursor = entryIndex(near: point).map { .period(from: from, to: $0) }
    case .goal(let edge):
      if let goal = layout.goal(of: data, moving: edge, toY: point.y) {
        graph.cursorView.cursor = .goal(goal)
      }
    case .pressed, .measure, nil:
      break
    }
  }

  private func finish(at time: Double) {
    defer { drag = nil }
    graph.chart.area.setCursor(nil)
    if case .pan(_, let days, let tracker) = drag {
      return graph.camera.fling(from: days, velocity: tracker.velocity(at: time))
    }
    graph.camera.settle()
    if case .pressed = drag, let layout = graph.chart.layout {
      if layout.goalEdge(at: start) != nil { return graph.chart.area.activate(action: "win.goal") }
      entryIndex(near: start).map(graph.openReading)
    } else if case .goal = drag, case .goal(let goal) = graph.cursorView.cursor {
      graph.cursorView.cursor = nil
      graph.setGoal(goal)
    }
  }
}
