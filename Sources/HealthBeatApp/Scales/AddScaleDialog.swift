import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatScales
import HealthBeatWording
import Platform

/// Searches for as long as it is open, and lists each scale that it hears with its live figure.
@MainActor
final class AddScaleDialog: Owner, DialogDelegate {
  private static let mostUnknownDevices = 30

  let lifetime = Lifetime()
  /// Emitted with the scale that the user has picked. The dialog is still open.
  let chosen = Signal<FoundDevice>()
  private let job: ScaleJob
  private let session: Session
  private let heading = Label(styles: "title-2", alignment: .centre, wraps: true)
  private let advice = Label(styles: "faint", alignment: .centre, wraps: true)
  private let scaleList = BoxedList(accessibleName: tr("Scales"))
  private let unlistedButton = Button(tr("My Scale Is Not Listed"), styles: "flat")
  private let unknownList = BoxedList(accessibleName: tr("Other Devices"))
  private let unknownSection: Box
  private let dialog: Dialog
  private var search: ScaleSearch?
  private var rows: [BluetoothAddress: (row: ActionRow, figure: Label?)] = [:]

  init(job: ScaleJob, session: Session, dialogs: DialogStack) {
    self.job = job
    self.session = session
    heading.centreLines()
    advice.centreLines()
    unlistedButton.align(horizontally: .centre)
    let remark = tr(
      "If one of these is your scale, weigh yourself, and then save its log and send it to us. The log has your weight, and no addresses."
    )
    unknownSection = Box(section: tr("Other Devices"), remark: remark, unknownList)
    dialog = Dialog(
      in: dialogs, title: tr("Add Scale"), width: 440,
      body: [
        Box(column: [heading, advice], spacing: 6), scaleList, unlistedButton, unknownSection,
      ])
    dialog.delegate = self
    unlistedButton.onClick(owner: self) { $0.showUnknownDevices() }
  }

  func open() {
    rows = [:]
    scaleList.setRows([])
    unknownList.setRows([])
    unknownSection.isVisible = false
    show(nil)
    job.isSearching = true
    search = ScaleSearch { [weak self] event in
      switch event {
      case .status(let problem): self?.show(problem)
      case .found(let device): self?.show(device)
      }
    }
    dialog.open()
  }

  func dialogDidClose() {
    search?.stop()
    search = nil
    job.isSearching = false
  }

  private func show(_ problem: ScaleProblem?) {
    heading.text = problem == nil ? tr("Step on your scale") : tr("No Bluetooth")
    advice.text = problem?.message ?? tr("It appears here once it is awake.")
    unlistedButton.isVisible = problem == nil && !unknownSection.isVisible
    dialog.card.setAccessibleDescription("\(heading.text). \(advice.text)")
    if problem != nil { advice.announce(advice.text) }
  }

  /// Rows are added and changed in place, so that none moves under the pointer or loses the focus.
  private func show(_ device: FoundDevice) {
    guard let family = device.family else { return showUnknown(device) }
    if rows[device.address]?.figure == nil {
      if let unknown = rows[device.address] { unknownList.remove(unknown.row) }
      addRow(for: device.address, family: family)
    }
    guard let (row, figure) = rows[device.address] else { return }
    row.show(family.title, subtitle: device.name ?? device.address.description)
    let diary = session.diary
    let weight = device.weight.map {
      diary.settings.calmMode.showsReadings ? $0.text(in: diary.unit) : hiddenFigureText
    }
    figure?.show(weight)
    figure?.setStyle("faint", !device.isSettled)
  }

  private func addRow(for address: BluetoothAddress, family: ScaleFamily) {
    let isAdded = job.scales.contains { $0.address == address }
    let figure = Label(styles: "heading", "numeric")
    let button = Button(isAdded ? tr("Added") : tr("Add"))
    button.setStyle("suggested-action", !isAdded)
    button.isSensitive = !isAdded
    button.align(vertically: .centre)
    button.setAccessibleDescription(family.title)
    button.onClick(owner: self) { dialog in
      if let device = dialog.search?.devices.first(where: { $0.address == address }) {
        dialog.chosen.emit(device)
      }
    }
    let suffix = Box(spacing: 12)
    suffix.setChildren([figure, button])
    let row = ActionRow(family.title, suffix: suffix)
    rows[address] = (row, figure)
    scaleList.append(row)
    row.nameBuiltInControls()
    scaleList.announce(family.title)
  }

  // MARK: Unknown devices

  private func showUnknownDevices() {
    dialog.card.focus()
    unlistedButton.isVisible = false
    unknownSection.isVisible = true
    for device in search?.devices ?? [] where device.family == nil { showUnknown(device) }
  }

  private func showUnknown(_ device: FoundDevice) {
    guard unknownSection.isVisible else { return }
    let address = device.address
    let title = device.name ?? tr("Unknown device")
    if let row = rows[address]?.row { return row.show(title, subtitle: address.description) }
    guard rows.count < Self.mostUnknownDevices else { return }
    let button = Button(tr("Save Log…"))
    button.align(vertically: .centre)
    button.setAccessibleDescription(title)
    button.onClick(owner: self) { $0.saveLog(of: address) }
    let row = ActionRow(title, subtitle: address.description, suffix: button)
    rows[address] = (row, nil)
    unknownList.append(row)
    row.nameBuiltInControls()
  }

  private func saveLog(of address: BluetoothAddress) {
    let choice = FileChoice.newFile(suggestedName: "scale-log.txt")
    dialog.card.choose(choice, title: tr("Save Log"), owner: self) { dialog, path in
      guard let log = dialog.search?.diagnosticLog(of: address) else { return }
      dialog.session.export(owner: dialog) {
        try $0.save(Array(log.utf8), to: path)
      } then: { dialog, result in
        dialog.dialog.showFailure(result.failure)
        guard result.failure == nil else { return }
        dialog.rows[address]?.row.subtitle = tr("Saved “{file}”", Files.name(of: path))
      }
    }
  }
}
