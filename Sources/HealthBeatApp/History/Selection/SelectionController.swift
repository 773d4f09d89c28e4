import GTKSupport
import Platform

/// History's selection mode. While it lasts, every row has a check mark, a click toggles a row, and a
/// bar under the list offers to delete those that are selected.
@MainActor
final class SelectionController: Owner {
  let lifetime = Lifetime()
  let deletionRequested = Signal<[TimelineItem]>()
  let began = Signal<Void>()

  private let list: HistoryList
  private let navigator: ListNavigator
  private let page: Box
  private lazy var bar = makeBar()

  /// The bar is added to the end of `page` when it is first needed.
  init(of list: HistoryList, navigator: ListNavigator, in page: Box) {
    self.navigator = navigator
    self.list = list
    self.page = page
    list.scroller.onKey(phase: .capture, owner: self) { controller, keystroke in
      controller.handle(keystroke)
    }
    list.scroller.onDrag(phase: .capture, owner: self) { controller, event, gesture in
      guard case .began(let point) = event else { return }
      let isHandled = controller.handlePress(at: point, holding: gesture.modifiers)
      if isHandled { gesture.claim() } else { gesture.deny() }
    }
    list.rowsChanged.connect(owner: self) { $0.dropUnlistedItems() }
  }

  var isActive: Bool { list.selection != nil }

  func toggle(_ item: TimelineItem) { change { $0.toggle(item.id) } }

  func end() {
    guard isActive else { return }
    if bar.widget.containsFocus { navigator.focus() }
    list.selection = nil
    bar.widget.isVisible = false
  }

  private func makeBar() -> SelectionBar {
    let bar = SelectionBar()
    bar.cancelButton.onClick(owner: self) { $0.end() }
    bar.selectAllButton.onClick(owner: self) { $0.selectAll() }
    bar.deleteButton.onClick(owner: self) { $0.deleteSelected() }
    page.append(bar.widget)
    return bar
  }

  /// Changes the selection, and starts the mode if need be.
  private func change(_ edit: (inout EntrySelection) -> Void) {
    if !isActive { began.emit() }
    var selection = list.selection ?? EntrySelection()
    edit(&selection)
    list.selection = selection
    bar.show(count: selection.ids.count)
  }

  private func dropUnlistedItems() {
    if isActive { change { $0.keepOnlyThose(in: list.rows) } }
  }

  private func selectAll() { change { $0.selectAll(in: list.rows) } }

  private func deleteSelected() {
    guard let items = list.selection?.items(in: list.rows), !items.isEmpty else { return }
    end()
    deletionRequested.emit(items)
  }

  private func handlePress(at point: WidgetPoint, holding modifiers: Modifiers) -> Bool {
    guard !modifiers.isDisjoint(with: [.control, .shift]), let row = list.row(at: point),
      let item = list.rows.item(inRow: row)
    else { return false }
    if modifiers.contains(.shift) { extend(to: row) } else { toggle(item) }
    list.focus(row: row)
    return true
  }

  private func handle(_ keystroke: Keystroke) -> Bool {
    switch keystroke {
    case Keystroke(.character("a"), .control):
      selectAll()
    case Keystroke(.escape) where isActive:
      end()
    case Keystroke(.delete) where isActive:
      deleteSelected()
    case Keystroke(.space) where isActive, Keystroke(.space, .control):
      guard let focused = list.focusedItem else { return false }
      toggle(focused.item)
    case Keystroke(.up, .shift):
      extend(step: -1)
    case Keystroke(.down, .shift):
      extend(step: 1)
    default:
      return false
    }
    return true
  }

  /// Extends the selection to the next item above or below, passing over a heading.
  private func extend(step: Int) {
    guard let focusedRow = list.focusedRow else { return }
    let candidates = [focusedRow + step, focusedRow + 2 * step, focusedRow]
    guard let row = candidates.first(where: { list.rows.item(inRow: $0) != nil }) else { return }
    extend(to: row)
    list.focus(row: row)
  }

  private func extend(to row: Int) {
    change { $0.extend(to: row, startingAt: list.focusedRow ?? row, in: list.rows) }
  }
}

@MainActor
private struct SelectionBar {
  let widget: Widget
  let cancelButton: Button
  let selectAllButton: Button
  let deleteButton: Button
  private let countLabel: Label

  init() {
    let interface = Interface("history-selection")
    widget = interface["bar"]
    cancelButton = interface["cancel"]
    selectAllButton = interface["select-all"]
    deleteButton = interface["delete"]
    countLabel = interface["count"]
  }

  func show(count: Int) {
    let text = trn("{count} selected", "{count} selected", count)
    if text != countLabel.text { widget.announce(text) }
    countLabel.text = text
    deleteButton.isSensitive = count > 0
    widget.isVisible = true
  }
}
