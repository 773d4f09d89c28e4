import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Adds a person, or changes one's name, kind and colour.
@MainActor
final class PersonDialog: Owner {
  private enum Purpose: Sendable {
    case add(NewPersonSource)
    case edit(Person)
  }

  let lifetime = Lifetime()
  let added = Signal<Person>()
  let removalRequested = Signal<Person>()

  private let household: OpenHousehold
  private let avatar = Avatar(.large)
  private let colours = ColourChooser()
  private let nameRow: EntryRow
  private let nameMessage: RowMessage
  private let kindRow: ComboRow
  private let kindRemark: Label
  private let syncRow: ActionRow
  private let syncSwitch: Switch
  private let ownNameGroup: RowGroup
  private let ownNameRow: EntryRow
  private let ownNameMessage: RowMessage
  private let removeButton: Button
  private let dialog: Dialog
  private var purpose = Purpose.add(.nowhere)

  init(household: OpenHousehold, dialogs: DialogStack) {
    let interface = Interface("person-dialog")
    self.household = household
    nameRow = interface["name"]
    nameMessage = RowMessage(label: interface["name-message"])
    kindRow = interface["kind"]
    kindRemark = interface["kind-remark"]
    syncRow = interface["sync-row"]
    syncSwitch = interface["sync"]
    ownNameGroup = interface["own-name-group"]
    ownNameRow = interface["own-name"]
    ownNameMessage = RowMessage(label: interface["own-name-message"])
    removeButton = interface["remove"]
    let portrait: Box = interface["portrait"]
    let body: Box = interface["body"]
    portrait.setChildren([avatar.label, colours.box])
    kindRow.setChoices(PersonKind.allCases.map(\.title))
    dialog = Dialog(in: dialogs, title: "", confirm: tr("Add"), width: 400, body: [body])

    for row in [nameRow, ownNameRow] {
      row.onEdit(owner: self) { $0.edited() }
      row.onEnter(owner: self) { $0.save() }
    }
    colours.changed.connect(owner: self) { $0.updateAvatar() }
    kindRow.onSelect(owner: self) { $0.updateKindRemark() }
    dialog.confirmButton.onClick(owner: self) { $0.save() }
    removeButton.onClick(owner: self) { form in
      if let person = form.editedPerson { form.removalRequested.emit(person) }
    }
  }

  func add(from source: NewPersonSource) {
    purpose = .add(source)
    var profile = source.profile
    profile.colour = profile.colour ?? household.people.leastUsedColour
    let offersSync = if case .syncFolder = source { false } else { true }
    open(
      title: tr("New Person"), confirm: tr("Add"), profile: profile,
      isSynced: offersSync ? true : nil)
  }

  func edit(_ person: Person) {
    purpose = .edit(person)
    open(
      title: tr("Edit Person"), confirm: tr("Save"), profile: person.profile,
      isSynced: person.isSynced)
  }

  private var editedPerson: Person? {
    if case .edit(let person) = purpose { person } else { nil }
  }

  private var kind: PersonKind { PersonKind.allCases[kindRow.selectedIndex] }

  /// With nil for `isSynced`, the choice is not offered.
  private func open(title: String, confirm: String, profile: Profile, isSynced: Bool?) {
    let hasSyncFolder = household.diary(of: household.personOrFirst(nil)).session.syncFolder != nil
    let isFirstUnnamed = household.person(.first).map { $0.profile.name == nil } ?? false
    dialog.setTitle(title)
    dialog.confirmButton.title = confirm
    dialog.confirmButton.isSensitive = true
    nameRow.text = profile.name?.text ?? ""
    ownNameRow.text = ""
    kindRow.selectedIndex = PersonKind.allCases.firstIndex(of: profile.kind ?? .adult) ?? 0
    colours.colour = profile.colour ?? .blue
    syncSwitch.isOn = isSynced ?? true
    // Someone in the household can be kept out before a folder is chosen, and so is never sent.
    syncRow.isVisible =
      isSynced != nil && (hasSyncFolder || household.hasSeveralPeople || isSynced == false)
    ownNameGroup.isVisible = editedPerson == nil && isFirstUnnamed
    removeButton.isVisible = editedPerson != nil && household.hasSeveralPeople
    edited()
    updateKindRemark()
    dialog.open(focusing: nameRow.editor)
    nameRow.focusAndSelectAll()
  }

  private func edited() {
    nameMessage.clear()
    ownNameMessage.clear()
    updateAvatar()
  }

  private func updateAvatar() {
    let typed = nameRow.text.trimmed
    avatar.show(name: typed.isEmpty ? editedPerson?.name ?? "" : typed, colour: colours.colour)
  }

  private func updateKindRemark() {
    kindRemark.show(kind == .adult ? nil : tr("No BMI, and no remarks on losing weight"))
  }

  /// Returns nil, and says why, if a name is missing or taken.
  private func checkedForm() -> PersonForm? {
    let typedOwnName = ownNameGroup.isVisible ? ownNameRow.text.trimmed : ""
    guard let name = nameMessage.validated(nameRow, checkedName),
      let ownName = ownNameMessage.validated(
        ownNameRow,
        { _ -> PersonName? in
          guard !typedOwnName.isEmpty else { return nil }
          let ownName = try Household.name(from: typedOwnName)
          try household.people.requireUnused(ownName, besides: .first)
          if name?.isLike(ownName) == true { throw HouseholdError.nameTaken(ownName.text) }
          return ownName
        })
    else { return nil }
    return PersonForm(
      name: name?.text, kind: kind, colour: colours.colour, isSynced: syncSwitch.isOn,
      ownName: ownName?.text)
  }

  /// Someone who has no name may stay without one, and namesakes may keep the one that they share.
  private func checkedName(_ text: String) throws -> PersonName? {
    if let editedPerson, text.trimmed == editedPerson.profile.name?.text ?? "" {
      return editedPerson.profile.name
    }
    let name = try Household.name(from: text)
    try household.people.requireUnused(name, besides: editedPerson?.id)
    return name
  }

  private func save() {
    guard dialog.confirmButton.isSensitive, let form = checkedForm() else { return }
    dialog.confirmButton.isSensitive = false
    household.perform(owner: self) { [purpose] household in
      switch purpose {
      case .add(let source): try form.add(from: source, to: household)
      case .edit(let person): try form.save(over: person, in: household)
      }
    } then: { editor, result in
      editor.dialog.confirmButton.isSensitive = true
      editor.dialog.showFailure(result.failure)
      // If the dialog was cancelled meanwhile, the user may be typing in another one.
      guard case .success(let person) = result, editor.dialog.isOpen else { return }
      editor.dialog.close()
      if editor.editedPerson == nil { editor.added.emit(person) }
    }
  }
}
