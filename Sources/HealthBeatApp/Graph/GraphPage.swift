import GTKSupport
import HealthBeatChart
import HealthBeatModel
import Platform

/// The Graph tab.
@MainActor
final class GraphPage {
  let page: Widget
  let chart: ChartView
  let cursorView: CursorView
  let camera: Camera
  let actions: Actions

  private let interface = Interface("graph")
  private let session: Session
  private let state: StoredState
  private unowned let window: MainWindow
  private var pointer: GraphPointer?
  private var layers: Set<Layer>
  private var showsBodyFat: Bool
  /// Changes that come while the page is out of view wait until it is back.
  private var isStale = true

  init(in window: MainWindow) {
    (self.window, session, state) = (window, window.session, window.state)
    page = interface["page"]
    chart = ChartView(in: interface["chart"])
    cursorView = CursorView(in: interface["cursor"], over: chart)
    camera = Camera(for: chart, range: ChartRange(rawValue: state[text: "range"]) ?? .threeMonths)
    actions = Actions("graph", in: window.window)
    layers = Set(Layer.allCases).subtracting(state[words: "hidden-layers"].compactMap(Layer.init))
    showsBodyFat = state[flag: "show-body-fat"]
    pointer = GraphPointer(on: self)
    chart.topInset = { [toolbar = interface.widget("toolbar")] in
      toolbar.heights(forWidth: nil).natural + 2
    }
    chart.area.onKey { [unowned self] in handle(key: $0, $1) }
    camera.onMove = { [unowned self] in describeView() }
    (interface["menu-button"] as MenuButton).setMenu { Interface("menus")["graph"] }
    for button in interface.widget("ranges").children { button.nameAfterTooltip() }
    addActions()
    session.observe { [unowned self] in
      isStale = true
      if page.isMapped { update() }
    }
    page.on("map") { [unowned self] in if isStale { update() } }
    update()
  }

  func focus() {
    if interface.widget("invitation").isVisible {
      interface.widget("invitation").focus()
    } else {
      chart.area.focus()
    }
  }

  func openReading(_ index: Int) {
    if let data = chart.scene?.data { window.showDetails(of: data.entry(at: index)) }
  }

  /// A goal that is put back where it was keeps its progress.
  func setGoal(_ goal: Goal) {
    if goal.kilograms != session.diary.settings.goal?.kilograms { window.setGoal(goal) }
  }

  /// Brings an entry into view.
  func reveal(_ id: EntryID) {
    if page.isMapped, let data = chart.scene?.data, let index = data.index(of: id) {
      camera.reveal(data.day(at: index))
    }
  }

  private func update() {
    let data = ChartData(session.diary, showsBodyFat: showsBodyFat, today: session.today)
    // The cursor stays on its entry, though that may have a new index.
    var kept: ChartCursor?
    if case .entry(let index) = cursorView.cursor, let old = chart.scene?.data {
      kept = data.index(of: old.entry(at: index).id).map(ChartCursor.entry)
    }
    (cursorView.cursor, isStale) = (nil, false)
    camera.show(data, layers: layers)
    cursorView.cursor = kept
    let isBlank = session.diary.history.isEmpty
    interface.widget("toolbar").isVisible = !isBlank
    interface.widget("invitation").isVisible =
      data.count == 0 && session.isLoaded && session.trouble == nil
    interface.label("invitation-text").text =
      isBlank
      ? tr("Your graph starts with your first weigh-in") : tr("No weigh-in has body fat yet")
    actions.setAvailable("copy", "save-png", "save-svg", to: data.count > 0)
    actions.setAvailable("trend", "forecast", "goal", to: !showsBodyFat)
  }

  private func describeView() {
    actions.show("range", chosen: camera.range?.rawValue ?? "")
    cursorView.follow()
    if let scene = chart.scene {
      chart.area.setAccessibleName(scene.data.description(of: scene.days))
    }
  }

  private func addActions() {
    actions.addChoice("range") { [unowned self] name in
      guard let range = ChartRange(rawValue: name) else { return }
      (state[text: "range"], cursorView.cursor) = (name, nil)
      camera.choose(range)
      describeView()
    }
    for layer in Layer.allCases {
      actions.addToggle(layer.rawValue, isOn: layers.contains(layer)) { [unowned self] isOn in
        if isOn { layers.insert(layer) } else { layers.remove(layer) }
        state[words: "hidden-layers"] = Layer.allCases.filter { !layers.contains($0) }.map(
          \.rawValue)
        update()
      }
    }
    actions.addToggle("body-fat", isOn: showsBodyFat) { [unowned self] isOn in
      (showsBodyFat, state[flag: "show-body-fat"]) = (isOn, isOn)
      update()
    }
    actions.add("copy") { [unowned self] in
      if page.isMapped { chart.scene.map(window.sharing.copyGraph) }
    }
    for format in [ChartFileFormat.png, .svg] {
      actions.add("save-\(format.rawValue)") { [unowned self] in
        if let scene = chart.scene { window.sharing.saveGraph(scene, as: format) }
      }
    }
  }
}
