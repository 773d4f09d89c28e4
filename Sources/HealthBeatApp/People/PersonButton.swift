import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

/// The header bar's button that says whose diary is in view, and lists everyone else.
@MainActor
final class PersonButton: Owner {
  private static let mostCharactersInList = 24

  let lifetime = Lifetime()
  let personChosen = Signal<PersonID>()
  let addRequested = Signal<Void>()
  let manageRequested = Signal<Void>()

  private let household: OpenHousehold
  private let button: MenuButton
  private let avatar = Avatar(.small)
  private let nameLabel: Label
  private let peopleBox: Box
  private var shownID = PersonID.first

  init(household: OpenHousehold, in slot: Box) {
    let interface = Interface("person-button")
    self.household = household
    button = interface["button"]
    nameLabel = interface["name"]
    peopleBox = interface["people"]
    let face: Box = interface["face"]
    let popover: Popover = interface["popover"]
    let commands: Box = interface["commands"]
    face.prepend(avatar.label)
    // On the menu button itself, the tooltip would also show over its popover.
    button.children.first?.tooltip = tr("Switch Person")
    commands.setChildren([
      makeItem(tr("Add Person…"), Label(tr("Add Person…"))) { $0.addRequested.emit() },
      makeItem(tr("Manage People"), Label(tr("Manage People"))) { $0.manageRequested.emit() },
    ])
    popover.onOpen(owner: self) { $0.listPeople() }
    popover.onMap(owner: self) { $0.focusShownPerson() }
    popover.nameBuiltInControls()
    slot.append(button, owner: self)
  }

  func show(_ person: Person) {
    shownID = person.id
    avatar.show(person)
    nameLabel.text = person.label
    let name = tr("{name}, Switch Person", person.label)
    // Which of the two a screen reader is told of depends on GTK's version.
    for widget in [button] + button.children.prefix(1) { widget.setAccessibleName(name) }
  }

  func close() { button.closePopover() }

  private func listPeople() {
    peopleBox.dropFocus()
    peopleBox.setChildren(household.people.map(makeItem))
  }

  private func focusShownPerson() {
    zip(household.people, peopleBox.children).first { $0.0.id == shownID }?.1.focus()
  }

  private func makeItem(for person: Person) -> Widget {
    let name = Label(person.label)
    name.ellipsize(after: Self.mostCharactersInList)
    let texts = Box(column: [name], spacing: 0)
    texts.align(vertically: .centre)
    texts.expandsHorizontally = true
    let remark = needsAttention(person) ? tr("Needs your attention") : nil
    if let remark { texts.append(Label(remark, styles: "caption", "warning")) }
    let mark = SymbolicIcon(named: "object-select-symbolic")
    mark.opacity = person.id == shownID ? 1 : 0
    let content = Box(spacing: 10)
    content.setChildren([Avatar(.medium, of: person).label, texts, mark])
    let item = makeItem(person.label, content) { $0.personChosen.emit(person.id) }
    item.setStyle("person")
    item.setAccessibleDescription(remark ?? (person.id == shownID ? tr("In view") : ""))
    return item
  }

  /// Whether the person's diary would show a warning.
  private func needsAttention(_ person: Person) -> Bool {
    let diary = household.diary(of: person)
    return Warning.mostSerious(of: diary.session, sync: diary.sync) != nil
  }

  private func makeItem(
    _ name: String, _ content: Widget, _ handler: @escaping @MainActor (PersonButton) -> Void
  ) -> Button {
    let item = Button(child: content)
    item.setStyle("flat")
    item.setAccessibleName(name)
    item.onClick(owner: self) { button in
      button.close()
      handler(button)
    }
    return item
  }
}
