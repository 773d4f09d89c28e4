import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

/// Lists the household, and those who have been removed from it.
@MainActor
final class PeopleDialog: Owner {
  let lifetime = Lifetime()
  let addRequested = Signal<Void>()
  let editRequested = Signal<Person>()
  /// These two are emitted with someone who has been removed.
  let returnRequested = Signal<Person>()
  let erasureRequested = Signal<Person>()

  private let household: OpenHousehold
  private let peopleList = BoxedList(accessibleName: tr("People"))
  private let removedList = BoxedList(accessibleName: tr("Removed People"))
  private let removedSection: Box
  private let addButton = Button(tr("Add Person…"), styles: "pill")
  private let dialog: Dialog

  init(household: OpenHousehold, dialogs: DialogStack) {
    self.household = household
    removedSection = Box(
      section: tr("Removed People"),
      remark: tr("Their diaries are kept as backups on this computer."), removedList)
    addButton.align(horizontally: .centre)
    dialog = Dialog(
      in: dialogs, title: tr("People"), width: 440, body: [peopleList, addButton, removedSection])
    addButton.onClick(owner: self) { $0.addRequested.emit() }
    household.peopleChanged.connect(owner: self) { people in
      if people.dialog.isOpen { people.update() }
    }
  }

  func open() {
    update()
    dialog.open(focusing: peopleList.children.first)
  }

  private func update() {
    // The row that has the focus is about to go.
    if peopleList.containsFocus || removedList.containsFocus { addButton.focus() }
    peopleList.setRows(household.people.map(makeRow))
    removedList.setRows(household.removedPeople.map(makeRemovedRow))
    removedSection.isVisible = !household.removedPeople.isEmpty
    dialog.root.nameBuiltInControls()
  }

  private func makeRow(for person: Person) -> Widget {
    let session = household.diary(of: person).session
    let count = session.diary.history.count
    let details = [
      person.kind.title,
      session.isLoaded && session.readError == nil
        ? trn("{count} weigh-in", "{count} weigh-ins", count) : nil,
      session.syncFolder != nil && !person.isSynced ? tr("Kept out of sync") : nil,
    ]
    let row = ActionRow(
      of: person, subtitle: details.compactMap { $0 }.joined(separator: " · "),
      suffix: SymbolicIcon(named: "go-next-symbolic"))
    row.onActivate(owner: self) { $0.editRequested.emit(person) }
    return row
  }

  private func makeRemovedRow(for person: Person) -> Widget {
    let returnButton = Button(tr("Bring Back"))
    returnButton.setAccessibleName(tr("Bring Back {name}", person.label))
    returnButton.onClick(owner: self) { $0.returnRequested.emit(person) }
    let eraseButton = Button(child: SymbolicIcon(named: "user-trash-symbolic"))
    eraseButton.setStyle("flat")
    eraseButton.setStyle("image-button")
    eraseButton.align(vertically: .centre)
    eraseButton.tooltip = tr("Delete the Backup of {name}…", person.label)
    eraseButton.useTooltipAsAccessibleName()
    eraseButton.onClick(owner: self) { $0.erasureRequested.emit(person) }
    let buttons = Box(spacing: 3)
    buttons.setChildren([returnButton, eraseButton])
    return ActionRow(of: person, subtitle: person.removalDate?.text ?? "", suffix: buttons)
  }
}
