import GTKSupport
import HealthBeatChart
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// The Graph tab: the chart between its header and its legend, or an invitation if it is empty.
@MainActor
final class GraphPage: Owner {
  let lifetime = Lifetime()
  let widget: Widget
  let entryRequested = Signal<EntryRequest>()

  private let session: Session
  private let state: StoredState
  private let exports: ExportController
  private let undo: UndoController
  private let actions: Actions<GraphAction>
  private let header: GraphHeader
  private let chooser: SeriesChooser
  private let legend: Legend
  private let invitation: Widget
  private let invitationLabel: Label
  private let chart: ChartView
  private let cursorView: CursorView
  private let camera: ChartCamera
  private let pointer: GraphPointer
  private let keyboard: GraphKeyboard
  private var layers: Set<Layer>
  /// Whether the diary has changed while the page was out of view.
  private var needsUpdate = true

  /// The graph's actions are added to `window`, so that their shortcuts work wherever the focus is.
  /// They are blocked while any of `dialogs` is open.
  init(
    session: Session, state: StoredState, window: Window, dialogs: DialogStack,
    exports: ExportController, undo: UndoController
  ) {
    let interface = Interface("graph")
    self.session = session
    self.state = state
    self.exports = exports
    self.undo = undo
    actions = Actions(in: window)
    widget = interface["page"]
    header = GraphHeader(in: interface)
    chooser = SeriesChooser(in: interface, state: state)
    invitation = interface["invitation"]
    invitationLabel = interface["invitation-text"]
    chart = ChartView(in: interface["chart"])
    legend = Legend(in: interface["legend"], for: chart)
    cursorView = CursorView(in: interface["cursor"], over: chart)
    camera = ChartCamera(
      for: chart, range: ChartRange(rawValue: state[.graphRange]) ?? .threeMonths)
    pointer = GraphPointer(chart: chart, cursorView: cursorView, camera: camera)
    keyboard = GraphKeyboard(chart: chart, cursorView: cursorView, camera: camera)
    layers = Set(Layer.allCases).subtracting(state[.hiddenGraphLayers].compactMap(Layer.init))

    addActions()
    dialogs.coverChanged.connect(owner: self) { page, isCovered in
      page.actions.isBlocked = isCovered
      // Unblocking an action makes every one of its buttons sensitive.
      if !isCovered, let data = page.chart.scene?.data { page.header.offerRanges(for: data) }
    }
    connectSignals()
    update()
  }

  func focus() {
    if invitation.isVisible { invitation.focus() } else { chart.area.focus() }
  }

  /// Pans to an entry, if the page is in view.
  func reveal(_ id: EntryID) {
    guard widget.isMapped, let data = chart.scene?.data, let entry = data.diary.history.entry(id),
      let index = data.series.index(of: .weighIn(entry))
    else {
      return
    }
    camera.reveal(data.day(at: index))
  }

  // MARK: Connections

  private func connectSignals() {
    pointer.requested.connect(owner: self) { page, request in page.handle(request) }
    keyboard.requested.connect(owner: self) { page, request in page.handle(request) }
    camera.moved.connect(owner: self) { $0.cameraMoved() }
    cursorView.cursorChanged.connect(owner: self) { $0.updateHeading() }
    session.diaryChanged.connect(owner: self) { page in
      page.needsUpdate = true
      if page.widget.isMapped { page.update() }
    }
    widget.onMap(owner: self) { page in
      if page.needsUpdate { page.update() }
    }
  }

  private func addActions() {
    actions.addChoice(.chooseRange, owner: self) { page, name in
      if let range = ChartRange(rawValue: name) { page.choose(range) }
    }
    for layer in Layer.allCases {
      actions.addToggle(.toggle(layer), isOn: layers.contains(layer), owner: self) { page, isOn in
        page.setLayer(layer, isShown: isOn)
      }
    }
    actions.addToggle(.toggleMeasurements, isOn: true, owner: self) { page, isOn in
      page.setLayer(.weighIns, isShown: isOn)
    }
    actions.addChoice(.chooseSeries, owner: self) { page, key in
      page.chooser.chooseMain(key: key)
      page.update()
    }
    actions.addChoice(.chooseSecond, owner: self) { page, key in
      page.chooser.chooseSecond(key: key)
      page.update()
    }
    actions.addChoice(.choosePhase, owner: self) { page, id in page.choosePhase(id: RecordID(id)) }
    actions.addToggle(.measure, isOn: false, owner: self) { page, isOn in
      page.cursorView.isMeasuring = isOn
      page.updateHeading()
      if isOn { page.chart.area.focus() }
    }
    actions.add(.copy, owner: self) { page in
      if page.widget.isMapped, let scene = page.chart.scene { page.exports.copyGraph(scene) }
    }
    actions.add(.savePNG, owner: self) { $0.save(as: .png) }
    actions.add(.saveSVG, owner: self) { $0.save(as: .svg) }
  }

  // MARK: Showing the diary

  private func update() {
    needsUpdate = false
    let diary = session.diary
    chooser.update(for: diary)
    let data = ChartData(
      diary, series: chooser.main, second: chooser.second, calmMode: diary.settings.calmMode,
      today: session.today)
    // The cursor stays on its reading or event, whose index may be different in the new data.
    var cursor: ChartCursor?
    if let oldCursor = cursorView.cursor, let oldData = chart.scene?.data, !data.isBlank {
      cursor = data.cursor(matching: oldCursor, of: oldData)
    }
    cursorView.cursor = nil
    camera.show(data, layers: layers)
    cursorView.cursor = cursor

    header.box.isVisible = !data.isBlank || chooser.isOffered
    header.offerRanges(for: data)
    legend.show(data.legend(layers: layers))
    invitation.isVisible = data.isBlank && session.isLoaded && session.readError == nil
    invitationLabel.text = invitationText(for: data)
    updateActions(for: data)
  }

  private func invitationText(for data: ChartData) -> String {
    if data.count == 0 { return tr("Your graph starts with your first weigh-in") }
    return data.series.kind.comesFromWeighIns
      ? tr("Your trend appears here after a few more weigh-ins")
      : tr("Your trend appears here after a few more measurements")
  }

  /// The menu leaves out the switches of weigh-ins, measurements, doses and phases while they are
  /// not available.
  private func updateActions(for data: ChartData) {
    let kind = data.series.kind
    let showsReadings = data.calmMode.showsReadings
    actions.setChoice(kind.key, of: .chooseSeries)
    actions.setChoice(chooser.second?.key, of: .chooseSecond)
    actions.setToggle(.toggle(.weighIns), isOn: layers.contains(.weighIns))
    actions.setToggle(.toggleMeasurements, isOn: layers.contains(.weighIns))
    actions.setAvailable([.copy, .savePNG, .saveSVG, .choosePhase], !data.isBlank)
    actions.setAvailable([.measure], data.count > 1 || cursorView.isMeasuring)
    actions.setAvailable([.toggle(.forecast), .toggle(.goal)], kind == .weight)
    actions.setAvailable([.toggle(.trend), .toggle(.guidelines)], showsReadings)
    actions.setAvailable([.toggle(.weighIns)], showsReadings && kind.comesFromWeighIns)
    actions.setAvailable([.toggleMeasurements], showsReadings && !kind.comesFromWeighIns)
    actions.setAvailable([.toggle(.doses)], data.hasDoses)
    actions.setAvailable([.toggle(.phases)], !data.phaseIndices.isEmpty)
  }

  private func updateHeading() {
    guard let scene = chart.scene else { return }
    var chosenPhase: RecordID?
    if case .phase(let index) = cursorView.cursor {
      chosenPhase = scene.data.diary.records.events[index].id
    }
    actions.setChoice(chosenPhase?.description, of: .choosePhase)
    if let heading = scene.data.heading(for: cursorView.cursor) {
      header.show(heading)
    } else if cursorView.isMeasuring {
      header.showHowToMeasure()
    } else {
      header.show(scene.data.heading(for: scene.days))
    }
  }

  private func cameraMoved() {
    actions.setChoice(camera.range?.rawValue, of: .chooseRange)
    cursorView.chartDidMove()
    updateHeading()
    if let scene = chart.scene {
      chart.area.setAccessibleName(scene.data.description(of: scene.days, layers: scene.layers))
    }
  }

  // MARK: What the user asks for

  private func choose(_ range: ChartRange) {
    state[.graphRange] = range.rawValue
    cursorView.cursor = nil
    camera.choose(range)
    cameraMoved()
  }

  private func choosePhase(id: RecordID?) {
    guard let events = chart.scene?.data.diary.records.events,
      let index = events.firstIndex(where: { $0.id == id })
    else { return }
    if cursorView.isMeasuring { widget.activate(GraphAction.measure) }
    cursorView.cursor = .phase(index)
    camera.reveal(phase: index)
    chart.area.focus()
  }

  private func setLayer(_ layer: Layer, isShown: Bool) {
    if isShown { layers.insert(layer) } else { layers.remove(layer) }
    let hiddenLayers = Layer.allCases.filter { !layers.contains($0) }
    state[.hiddenGraphLayers] = hiddenLayers.map(\.rawValue)
    update()
  }

  private func save(as format: ChartFileFormat) {
    if let scene = chart.scene { exports.saveGraph(scene, as: format) }
  }

  private func handle(_ request: GraphRequest) {
    switch request {
    case .showDetails(let cursor):
      if let item = chart.scene?.data.item(at: cursor) { entryRequested.emit(.showDetails(item)) }
    case .setGoal(let goal):
      setGoal(goal)
    case .stopMeasuring:
      widget.activate(GraphAction.measure)
    case .openGoalDialog:
      widget.activate(DiaryAction.goal)
    }
  }

  private func setGoal(_ goal: Goal) {
    session.perform(owner: self) {
      try $0.setGoal(goal)
    } then: { page, result in
      // A goal that was dragged back to where it was is no change, and needs no toast.
      if case .success(nil) = result { return }
      let diary = page.session.diary
      let caution = diary.goalStatus(today: page.session.today)?.cautions.first?.shortText
      let parts = [tr("Goal {value}", goal.text(in: diary.unit)), caution]
      let message = parts.compactMap { $0 }.joined(separator: " · ")
      page.undo.offerUndo(of: result, message: message)
    }
  }
}
