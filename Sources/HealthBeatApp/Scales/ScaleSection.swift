import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatScales
import HealthBeatWording
import Platform

/// The part of Preferences that adds and removes scales, and sets the hours of listening.
@MainActor
final class ScaleSection: Owner {
  let lifetime = Lifetime()
  let box: Box
  private let person: PersonID
  private let session: Session
  private let service: BackgroundService
  private let dialogs: DialogStack
  private let feedback: Feedback
  private let list: BoxedList
  private let addRow = ActionRow(tr("Add Scale…"))
  private let adviceLabel: Label
  private let hoursList: Widget
  private let hoursSwitch: Switch
  private let startRow: ComboRow
  private let endRow: ComboRow
  private lazy var addDialog = makeAddDialog()
  private lazy var scaleDialog = makeScaleDialog()
  private var shownScales: [Scale] = []
  private var scaleRows: [ActionRow] = []
  /// The scale that was picked in the search, while its settings are being asked for.
  private var picked: FoundDevice?
  private var isUpdating = false
  private var unfinishedSaves = 0

  init(
    for person: PersonID, session: Session, service: BackgroundService, dialogs: DialogStack,
    feedback: Feedback
  ) {
    let interface = Interface("scales")
    self.person = person
    self.session = session
    self.service = service
    self.dialogs = dialogs
    self.feedback = feedback
    box = interface["section"]
    list = interface["scales"]
    adviceLabel = interface["advice"]
    hoursList = interface["hours"]
    hoursSwitch = interface["listen"]
    startRow = interface["start"]
    endRow = interface["end"]
    let hours = (0..<ListeningHours.hoursPerDay).compactMap { LocalTime(hour: $0, minute: 0)?.text }
    for row in [startRow, endRow] { row.setChoices(hours) }
    addRow.subtitle = tr("Have a Bluetooth scale log your weight by itself")
    list.append(addRow)
    update()
    addRow.onActivate(owner: self) { $0.addDialog.open() }
    hoursSwitch.onToggle(owner: self) { $0.saveHours() }
    for row in [startRow, endRow] { row.onSelect(owner: self) { $0.saveHours() } }
    job.changed.connect(owner: self) { $0.update() }
    service.loginStatusUpdated.connect(owner: self) { $0.update() }
  }

  private var job: ScaleJob { service.scales }

  private func update() {
    if job.scales != shownScales { showScales() }
    let loginAdvice = job.hours == nil ? nil : service.loginStatus.advice
    adviceLabel.show(job.scales.isEmpty ? nil : job.problem?.message ?? loginAdvice)
    hoursList.isVisible = !job.scales.isEmpty
    // The controls are ahead of the disk while a save is on its way.
    guard unfinishedSaves == 0 else { return }
    isUpdating = true
    hoursSwitch.isOn = job.hours != nil
    startRow.selectedIndex = (job.hours ?? .mornings).start
    endRow.selectedIndex = (job.hours ?? .mornings).end
    for row in [startRow, endRow] { row.isVisible = job.hours != nil }
    isUpdating = false
  }

  private func showScales() {
    if scaleRows.contains(where: \.containsFocus) { addRow.focus() }
    for row in scaleRows { list.remove(row) }
    shownScales = job.scales
    scaleRows = shownScales.map(makeRow)
    for (index, row) in scaleRows.enumerated() { list.insert(row, at: index) }
    list.nameBuiltInControls()
  }

  private func makeRow(for scale: Scale) -> ActionRow {
    let title = scale.family?.title ?? tr("Not heard yet")
    let buttons = Box(spacing: 6)
    func addButton(
      _ icon: String, _ name: String, _ act: @escaping @MainActor (ScaleSection) -> Void
    ) {
      let button = Button(iconName: icon)
      button.tooltip = name
      button.useTooltipAsAccessibleName()
      button.setAccessibleDescription(title)
      button.setStyle("flat")
      button.align(vertically: .centre)
      button.onClick(owner: self, act)
      buttons.append(button)
    }
    if ScaleDialog.hasSettings(scale.family) {
      addButton("document-edit-symbolic", tr("Scale Settings")) { section in
        section.picked = nil
        section.scaleDialog.open(scale, isNew: false)
      }
    }
    addButton("user-trash-symbolic", tr("Remove Scale")) { section in
      section.save { try $0.remove(scale.address) }
    }
    return ActionRow(title, subtitle: scale.address.description, suffix: buttons)
  }

  // MARK: Saving

  private func saveHours() {
    guard !isUpdating else { return }
    let chosen = ListeningHours(start: startRow.selectedIndex, end: endRow.selectedIndex)
    let hours = hoursSwitch.isOn ? chosen : nil
    save { try $0.setListeningHours(hours) }
  }

  /// A standard scale registers its user at the first connection, so it is asked about beforehand.
  private func pick(_ device: FoundDevice) {
    guard device.family == .standard else { return add(device) { _ in } }
    var scale = Scale(address: device.address, displayUnit: session.diary.unit, readerID: 0)
    scale.family = device.family
    scale.name = device.name
    picked = device
    scaleDialog.open(scale, isNew: true)
  }

  private func add(_ device: FoundDevice, _ change: @escaping ScaleDialog.Change) {
    save { [person] scales in
      try scales.add(device.address, for: person) { scale in
        scale.family = device.family
        scale.name = device.name
        change(&scale)
      }
    } then: { section in
      section.dialogs.closeAll()
      section.feedback.toasts.show(tr("Scale added. Step on it to weigh in."))
    }
  }

  private func save(
    _ work: @escaping @Sendable (ScaleOperations) throws -> Void,
    then finish: @escaping @MainActor (ScaleSection) -> Void = { _ in }
  ) {
    unfinishedSaves += 1
    job.perform(owner: self, work) { section, result in
      section.unfinishedSaves -= 1
      section.update()
      if let error = result.failure { section.feedback.showFailure(error) } else { finish(section) }
    }
  }

  // MARK: Building

  private func makeAddDialog() -> AddScaleDialog {
    let dialog = AddScaleDialog(job: job, session: session, dialogs: dialogs)
    dialog.chosen.connect(owner: self) { $0.pick($1) }
    return dialog
  }

  private func makeScaleDialog() -> ScaleDialog {
    let dialog = ScaleDialog(dialogs: dialogs)
    dialog.confirmed.connect(owner: self) { section, edit in
      if let device = section.picked { return section.add(device, edit.change) }
      section.save { [person = section.person] in
        try $0.add(edit.address, for: person, edit.change)
      } then: {
        $0.scaleDialog.close()
      }
    }
    return dialog
  }
}
