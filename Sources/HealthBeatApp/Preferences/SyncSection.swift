import GTKSupport
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// The part of Preferences that is about sync.
@MainActor
final class SyncSection {
  let box: Box
  var onFailure: @MainActor ((any Error)?) -> Void = { _ in }

  private let syncing: Syncing
  private let chooseButton = Button(tr("Choose…"))
  private let folder: ActionRow
  private let lastSync: ActionRow
  private let trouble = Label(styles: "error", wraps: true)
  private let stopButton = Button(tr("Stop Syncing"))

  init(_ syncing: Syncing) {
    self.syncing = syncing
    let (list, nowButton) = (RowList(named: tr("Sync")), Button(tr("Sync Now")))
    (folder, lastSync) = (ActionRow("", suffix: chooseButton), ActionRow("", suffix: nowButton))
    list.setRows([folder, lastSync])
    box = Box(
      section: tr("Sync"),
      remark: tr(
        "Choose the same folder on each computer: one that Syncthing, Nextcloud or the like already carries. The files in it are not encrypted."
      ),
      list, trouble, stopButton)
    chooseButton.setAccessibleName(tr("Choose Sync Folder"))
    chooseButton.onClick { [unowned self] in
      box.choose(.folder, title: tr("Choose Sync Folder")) { [unowned self] in
        syncing.choose(folder: $0[0], then: onFailure)
      }
    }
    nowButton.onClick { [unowned syncing] in syncing.run() }
    stopButton.onClick { [unowned self] in
      chooseButton.focus()
      syncing.choose(folder: nil, then: onFailure)
    }
    syncing.observers.append { [unowned self] in if box.isMapped { update() } }
    box.on("map") { [unowned self] in update() }
    update()
  }

  private func update() {
    let status = syncing.status
    folder.show(tr("Folder"), subtitle: status?.folder.map(Files.name(of:)) ?? tr("Sync is off"))
    folder["tooltip-text"] = status?.folder ?? ""
    let others = status?.otherDevices.map(\.name) ?? []
    let company =
      others.isEmpty
      ? tr("No other computer yet") : tr("With {names}", others.joined(separator: ", "))
    lastSync.show(
      tr("Last sync"), subtitle: status?.lastSync.map { "\($0.text)\n\(company)" } ?? tr("Not yet"))
    for part in [lastSync, stopButton] { part.isVisible = status?.folder != nil }
    trouble.show(status?.troubleText)
  }
}
