import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Knows whose diary the window shows, and connects the person's button, the keys that switch, and
/// the dialogs about people. Each of those is built when it is first needed.
@MainActor
final class PeopleController: Owner {
  let lifetime = Lifetime()
  let household: OpenHousehold
  /// Emitted when `shown` has become someone else.
  let switched = Signal<Void>()
  /// Emitted when the person's button has appeared or gone.
  let buttonToggled = Signal<Void>()
  /// The view of each diary emits its requests here.
  let requests = Signal<PersonRequest>()
  private(set) var shown: Person

  private let buttonSlot: Box
  private let parts: WindowParts
  private let actions: Actions<PeopleAction>
  private var button: PersonButton?
  private lazy var feedback = Feedback(toasts: parts.toasts, dialogs: parts.dialogs)
  private lazy var peopleDialog = makePeopleDialog()
  private lazy var personDialog = makePersonDialog()
  private lazy var question = QuestionDialog(dialogs: parts.dialogs)

  init(household: OpenHousehold, buttonSlot: Box, in parts: WindowParts) {
    self.household = household
    self.buttonSlot = buttonSlot
    self.parts = parts
    shown = household.personOrFirst(PersonID(parts.state[.person]))
    actions = Actions(of: parts.window)

    actions.add(.addSecond, owner: self) { $0.handle(.add(.nowhere)) }
    actions.add(.manage, owner: self) { $0.peopleDialog.open() }
    actions.add(.next, owner: self) { $0.step(by: 1) }
    actions.add(.previous, owner: self) { $0.step(by: -1) }
    for (index, action) in PeopleAction.numbered.enumerated() {
      actions.add(action, owner: self) { $0.show($0.household.people[index].id) }
    }
    requests.connect(owner: self) { $0.handle($1) }
    parts.dialogs.coverChanged.connect(owner: self) { $0.actions.isBlocked = $1 }
    household.peopleChanged.connect(owner: self) { $0.peopleChanged() }
    household.peopleArrived.connect(owner: self) { $0.announceArrival(of: $1) }
    updateControls()
  }

  func handle(_ request: PersonRequest) {
    switch request {
    case .show(let id): show(id)
    case .add(let source): personDialog.add(from: source)
    }
  }

  // MARK: Switching

  private func show(_ id: PersonID) {
    guard let person = household.person(id), id != shown.id else { return }
    shown = person
    parts.state[.person] = id.description
    button?.close()
    updateControls()
    switched.emit()
    parts.window.announce(person.label)
  }

  private func step(by distance: Int) {
    let people = household.people
    let index = people.firstIndex { $0.id == shown.id } ?? 0
    show(people[(index + distance + people.count) % people.count].id)
  }

  private func peopleChanged() {
    let person = household.personOrFirst(shown.id)
    guard person.id == shown.id else { return show(person.id) }
    shown = person
    updateControls()
  }

  private func updateControls() {
    let hasSeveral = household.hasSeveralPeople
    let hasAnyoneToManage =
      hasSeveral || !household.removedPeople.isEmpty || shown.profile.name != nil
    actions.setAvailable([.addSecond], !hasAnyoneToManage)
    actions.setAvailable([.manage], hasAnyoneToManage)
    actions.setAvailable([.next, .previous], hasSeveral)
    for (index, action) in PeopleAction.numbered.enumerated() {
      actions.setAvailable([action], hasSeveral && index < household.people.count)
    }
    if hasSeveral != (button != nil) {
      button = hasSeveral ? makeButton() : nil
      buttonSlot.isVisible = hasSeveral
      buttonToggled.emit()
    }
    button?.show(shown)
  }

  private func announceArrival(of people: [Person]) {
    guard let first = people.first else { return }
    let names = people.map(\.label).joined(separator: ", ")
    feedback.toasts.show(
      tr("Added from another computer: {names}", names), button: tr("Show"), owner: self
    ) {
      // A dialog may hold something that was typed for the person in view.
      if $0.parts.dialogs.top == nil { $0.show(first.id) }
    }
  }

  // MARK: Removing

  private func askToRemove(_ person: Person) {
    question.ask(
      tr("Remove {name}?", person.label), person.removalText, destructive: tr("Remove"), owner: self
    ) {
      $0.remove(person)
    }
  }

  private func remove(_ person: Person) {
    household.perform(owner: self) {
      try $0.remove(person.id)
    } then: { people, result in
      if let error = result.failure { return people.feedback.showFailure(error) }
      people.parts.dialogs.closeAll()
      people.feedback.toasts.show(
        tr("Removed {name}", person.label), button: tr("Undo"), owner: people
      ) {
        $0.bringBack(person)
      }
    }
  }

  private func bringBack(_ person: Person) {
    change { try $0.bringBack(person.id) }
  }

  private func askToErase(_ person: Person) {
    question.ask(
      tr("Delete the Backup?"), person.erasureText, destructive: tr("Delete"), owner: self
    ) { people in
      people.question.close()
      people.change { try $0.erase(person) }
    }
  }

  private func change(_ job: @escaping @Sendable (Household) throws -> Void) {
    household.perform(owner: self, job) { people, result in
      if let error = result.failure { people.feedback.showFailure(error) }
    }
  }

  // MARK: Building

  private func makeButton() -> PersonButton {
    let button = PersonButton(household: household, in: buttonSlot)
    button.personChosen.connect(owner: self) { $0.show($1) }
    button.addRequested.connect(owner: self) { $0.handle(.add(.nowhere)) }
    button.manageRequested.connect(owner: self) { $0.peopleDialog.open() }
    return button
  }

  private func makePeopleDialog() -> PeopleDialog {
    let dialog = PeopleDialog(household: household, dialogs: parts.dialogs)
    dialog.addRequested.connect(owner: self) { $0.handle(.add(.nowhere)) }
    dialog.editRequested.connect(owner: self) { $0.personDialog.edit($1) }
    dialog.returnRequested.connect(owner: self) { $0.bringBack($1) }
    dialog.erasureRequested.connect(owner: self) { $0.askToErase($1) }
    return dialog
  }

  private func makePersonDialog() -> PersonDialog {
    let dialog = PersonDialog(household: household, dialogs: parts.dialogs)
    dialog.added.connect(owner: self) { $0.show($1.id) }
    dialog.removalRequested.connect(owner: self) { $0.askToRemove($1) }
    return dialog
  }
}
