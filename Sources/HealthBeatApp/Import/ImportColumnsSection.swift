import GTKSupport
import HealthBeatExchange
import HealthBeatModel
import Platform

/// Shows the first rows of a table as its file has them, with a chooser over each column that says
/// what the column holds.
@MainActor
final class ImportColumnsSection: Owner {
  let lifetime = Lifetime()
  let box: Box
  /// Emitted when the user has changed `choices`. The files must then be read again.
  let choicesChanged = Signal<Void>()

  private let remarkLabel = Label(remark: "")
  private let tableDropDown = DropDown(accessibleName: tr("Table"))
  private let scroller: Scroller
  private let grid: Grid
  private var roleDropDowns: [DropDown] = []
  /// The grid's other widgets, which are replaced each time that it is shown.
  private var cellWidgets: [Widget] = []

  private var outlines: [TableOutline] = []
  private var choicesByTable: [TableOutline.ID: [ColumnChoice]] = [:]
  private var table: ColumnTable?
  private var roles: [ColumnRole] = []
  private var ownKinds: [MeasurementKind] = []
  private var showsWeights = true
  /// True while the drop-downs are being set, which makes them signal as if the user had.
  private var isUpdating = false

  init() {
    let interface = Interface("import-columns")
    scroller = interface["scroller"]
    grid = interface["grid"]
    scroller.nameBuiltInControls()
    box = Box(section: tr("Columns"), remarkLabel, tableDropDown, scroller)
    tableDropDown.onSelect(owner: self) { section in
      if !section.isUpdating { section.showSelectedTable() }
    }
  }

  /// The roles that the user has given to columns.
  var choices: [ColumnChoice] { choicesByTable.values.flatMap { $0 } }

  /// Forgets the tables and all choices. `ownKinds` are offered beside the built-in kinds.
  func reset(ownKinds: [MeasurementKind] = []) {
    self.ownKinds = ownKinds
    choicesByTable = [:]
    outlines = []
    table = nil
    for widget in grid.children { grid.remove(widget) }
    roleDropDowns = []
    cellWidgets = []
  }

  /// The table in view stays in view. At first it is the one that most needs the user's help.
  func show(_ newOutlines: [TableOutline], showsWeights: Bool) {
    self.showsWeights = showsWeights
    isUpdating = true
    if newOutlines.map(\.id) != outlines.map(\.id) {
      let firstImported = newOutlines.firstIndex(where: \.isImported)
      let selected = newOutlines.firstIndex { $0.id == selectedOutline?.id } ?? firstImported
      tableDropDown.setChoices(Self.titles(of: newOutlines))
      tableDropDown.selectedIndex = selected ?? 0
    }
    isUpdating = false
    outlines = newOutlines
    tableDropDown.isVisible = outlines.count > 1
    showSelectedTable()
  }

  func focusFirstChooser() { roleDropDowns.first?.focus() }

  private var selectedOutline: TableOutline? {
    outlines.indices.contains(tableDropDown.selectedIndex)
      ? outlines[tableDropDown.selectedIndex] : nil
  }

  /// Names each table after its file or sheet, with a number if several have one name.
  private static func titles(of outlines: [TableOutline]) -> [String] {
    var counts: [String: Int] = [:]
    return outlines.map { outline in
      let name = ColumnTable.shortened(Files.name(of: outline.file))
      counts[name, default: 0] += 1
      return counts[name] == 1 ? name : "\(name) (\(counts[name, default: 0]))"
    }
  }

  // MARK: The grid

  private func showSelectedTable() {
    guard let outline = selectedOutline else { return }
    isUpdating = true
    defer { isUpdating = false }
    let newTable = ColumnTable(outline, showsWeights: showsWeights)
    let newRoles = ColumnRole.all(ownKinds: ownKinds)
    let missingRoles = newTable.columns.map(\.source.role).filter {
      !(newRoles + roles).contains($0)
    }
    // The drop-downs are kept if they can be, so that the focus stays where it is.
    if newTable.columns.map(\.source.title) != table?.columns.map(\.source.title)
      || !missingRoles.isEmpty
    {
      roles = newRoles
      for role in newTable.columns.map(\.source.role) where !roles.contains(role) {
        roles.append(role)
      }
      makeDropDowns(for: newTable)
    }
    table = newTable
    for (dropDown, column) in zip(roleDropDowns, newTable.columns) {
      dropDown.selectedIndex = roles.firstIndex(of: column.source.role) ?? 0
      dropDown.nameBuiltInControls()
      dropDown.setStyle("unused", column.source.role == .ignore)
    }
    showCells(of: newTable)
    remarkLabel.text = Self.remark(on: outline)
  }

  private func makeDropDowns(for table: ColumnTable) {
    for dropDown in roleDropDowns { grid.remove(dropDown) }
    let titles = roles.map(\.title)
    roleDropDowns = table.columns.enumerated().map { place, column in
      let dropDown = DropDown(accessibleName: tr("What “{column}” Holds", column.source.title))
      dropDown.setChoices(titles)
      dropDown.expandsHorizontally = true
      dropDown.onSelect(owner: self) { $0.roleSelected(at: place) }
      grid.attach(dropDown, column: place, row: 0)
      return dropDown
    }
  }

  private func showCells(of table: ColumnTable) {
    for widget in cellWidgets { grid.remove(widget) }
    cellWidgets = []
    let hasHeader = table.columns.contains { !$0.source.heading.isEmpty }
    for (place, column) in table.columns.enumerated() {
      let heading = Label(ColumnTable.shortened(column.source.heading), styles: "caption-heading")
      let labels = (hasHeader ? [heading] : []) + column.cells.map { Label($0, styles: "numeric") }
      for (row, label) in labels.enumerated() {
        label.setStyle("faint", column.source.role == .ignore)
        grid.attach(label, column: place, row: row + 1)
      }
      cellWidgets += labels
    }
  }

  private static func remark(on outline: TableOutline) -> String {
    let roles = outline.columns.map(\.role)
    if !roles.contains(.date) { return tr("Choose Date over the column of dates.") }
    return roles.contains(.weight) || outline.isImported
      ? tr("Choose what each column holds.") : tr("Choose Weight over the column of weights.")
  }

  private func roleSelected(at place: Int) {
    guard !isUpdating, let outline = selectedOutline, let table,
      roles.indices.contains(roleDropDowns[place].selectedIndex)
    else { return }
    let role = roles[roleDropDowns[place].selectedIndex]
    choicesByTable[outline.id] = outline.choices(setting: role, for: table.columns[place].source)
    choicesChanged.emit()
  }
}
