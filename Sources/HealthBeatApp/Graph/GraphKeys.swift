import GTKSupport
import HealthBeatChart
import HealthBeatModel

// Everything that the pointer does on the graph, by keyboard.
extension GraphPage {
  func handle(key: String, _ modifiers: Modifiers) -> Bool {
    guard let data = chart.scene?.data, data.count > 0, !modifiers.contains(.alt) else {
      return false
    }
    let selects = modifiers.contains(.shift)
    switch key {
    case "Left", "Right":
      // The first press lands on the latest entry in view.
      let latest = chart.layout?.visible.last ?? data.count - 1
      step(
        to: cursorIndex.map { $0 + (key == "Left" ? -1 : 1) } ?? latest, of: data,
        selecting: selects)
    case "Home": step(to: 0, of: data, selecting: selects)
    case "End": step(to: data.count - 1, of: data, selecting: selects)
    case "Page_Up", "Page_Down":
      cursorView.cursor = nil
      camera.pan(byViews: key == "Page_Up" ? -0.8 : 0.8)
    case "plus", "equal", "minus":
      let pivot =
        cursorIndex.map(data.day(at:)) ?? min(camera.days.upperBound, data.day(at: data.count - 1))
      camera.zoom(by: key == "minus" ? 1 / 1.6 : 1.6, about: pivot, isDirect: false)
    case "Up" where modifiers == .control, "Down" where modifiers == .control:
      data.goal(nudgedBy: key == "Up" ? 1 : -1).map(setGoal)
    case "Return", "space": cursorIndex.map(openReading)
    case "Escape" where cursorView.cursor != nil: cursorView.cursor = nil
    default: return false
    }
    return true
  }

  private var cursorIndex: Int? {
    switch cursorView.cursor {
    case .entry(let index), .period(_, let index): index
    case .goal, nil: nil
    }
  }

  private func step(to wanted: Int, of data: ChartData, selecting: Bool) {
    let index = wanted.clamped(to: 0...data.count - 1)
    var anchor = cursorIndex ?? index
    if case .period(let from, _) = cursorView.cursor { anchor = from }
    cursorView.cursor =
      selecting && anchor != index ? .period(from: anchor, to: index) : .entry(index)
    camera.reveal(data.day(at: index))
    cursorView.spoken.map(chart.area.announce)
  }
}
