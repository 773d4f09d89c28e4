import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// The entry dialog's part in a household: it shows whose weigh-in is being typed, and asks when the
/// weight looks like someone else's. Someone who is alone sees nothing of it.
@MainActor
final class WeighInOwner: Owner {
  let lifetime = Lifetime()
  /// The avatar and the name, for the top of the form.
  let badge = Box(spacing: 8)
  /// Emitted with the person whom the user says that the weigh-in belongs to.
  let answered = Signal<Person>()

  let personID: PersonID
  private let household: OpenHousehold
  private let dialogs: DialogStack
  private let avatar = Avatar(.small)
  private let nameLabel = Label(styles: "heading")
  private lazy var question = makeQuestion()

  init(_ personID: PersonID, in household: OpenHousehold, dialogs: DialogStack) {
    self.personID = personID
    self.household = household
    self.dialogs = dialogs
    nameLabel.ellipsize()
    badge.setChildren([avatar.label, nameLabel])
    badge.setStyle("owner-badge")
    badge.align(horizontally: .centre)
    household.peopleChanged.connect(owner: self) { $0.update() }
    update()
  }

  /// What a screen reader says as the form opens. Nil for someone who is alone.
  var spokenText: String? { badge.isVisible ? tr("For {name}", nameLabel.text) : nil }

  func session(of person: Person) -> Session { household.diary(of: person).session }

  /// Opens the question if the weight is far from this person's trend and near another's, and returns
  /// whether it did.
  func askIfAnothers(_ weighIn: WeighIn) -> Bool {
    guard household.hasSeveralPeople, let person = household.person(personID) else { return false }
    let date = weighIn.moment.date
    let others = household.fit(of: weighIn.weight, on: date).candidates
    guard session(of: person).diary.trend.isFar(from: weighIn.weight, on: date), !others.isEmpty
    else {
      return false
    }
    let choices = others.map {
      PersonChoiceDialog.Choice(person: $0, remark: tr("Close to their trend"))
    }
    question.open(
      tr("This weight is far from the trend in this diary."),
      choices: choices + [.init(person: person, remark: tr("Save here anyway"))])
    return true
  }

  private func update() {
    badge.isVisible = household.hasSeveralPeople
    guard let person = household.person(personID) else { return }
    avatar.show(person)
    nameLabel.text = person.label
  }

  private func makeQuestion() -> PersonChoiceDialog {
    let dialog = PersonChoiceDialog(title: tr("Whose Weigh-In Is It?"), dialogs: dialogs)
    dialog.chosen.connect(owner: self) { $0.answered.emit($1) }
    return dialog
  }
}
