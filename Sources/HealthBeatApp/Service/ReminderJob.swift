import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Gives everyone's reminders as notifications, and answers clicks on those.
@MainActor
final class ReminderJob: Owner, ServiceJob {
  /// The target of each is the notification's id, `PERSON/KEY`.
  private enum Action: String, ActionName {
    static let group = "app"

    case open = "open-reminder"
    case putOff = "put-off-reminder"
  }

  private static let microsecondsPerMinute: Int64 = 60_000_000
  /// Added to a wait, so that it ends after the minute has begun and not just before.
  private static let slackSeconds = 0.01

  let lifetime = Lifetime()
  let changed = Signal<Void>()
  /// Emitted when a reminder is clicked. The medicine is nil for a reminder to weigh in.
  let clicked = Signal<(person: PersonID, medicine: String?)>()

  private let application: Application
  private let household: OpenHousehold
  private let actions: Actions<Action>
  private let minuteTimer = Timer()
  private var people: [PersonID: PersonReminders] = [:]
  /// The notifications that this process has sent, and that may still be showing.
  private var sentIDs: Set<String> = []

  init(application: Application, household: OpenHousehold) {
    self.application = application
    self.household = household
    actions = Actions(of: application)
    actions.addWithTarget(.open, owner: self) { $0.open(id: $1) }
    actions.addWithTarget(.putOff, owner: self) { $0.putOff(id: $1) }
  }

  /// A plain notification server reports a click only to the process that sent the notification.
  var isBusy: Bool { !sentIDs.isEmpty }

  func start() {
    household.peopleChanged.connect(owner: self) { $0.followPeople() }
    followPeople()
  }

  func reminders(of person: Person) -> PersonReminders {
    if let known = people[person.id] { return known }
    let reminders = PersonReminders(of: household.diary(of: person))
    people[person.id] = reminders
    reminders.changed.connect(owner: self) { $0.remindersChanged() }
    reminders.due.connect(owner: self) { $0.show($1, to: person.id) }
    reminders.ended.connect(owner: self) { $0.withdraw(id: "\(person.id)/\($1)") }
    return reminders
  }

  private func followPeople() {
    // The last look at someone who has been removed withdraws what they were shown.
    for person in household.people { _ = reminders(of: person) }
    for reminders in people.values { reminders.reload() }
    people = people.filter { id, _ in household.person(id) != nil }
    remindersChanged()
  }

  private func remindersChanged() {
    waitForNextMinute()
    changed.emit()
  }

  /// A timer stands still while the computer sleeps, and knows nothing of the clock being set. So
  /// the clock is looked at every minute, and not only when the next reminder should be due.
  private func waitForNextMinute() {
    guard people.values.contains(where: { !$0.all.isEmpty }) else { return minuteTimer.stop() }
    let minute = Self.microsecondsPerMinute
    let seconds = Double(minute - SystemClock.microseconds % minute) / 1e6
    minuteTimer.start(seconds: seconds + Self.slackSeconds, owner: self) { job in
      for reminders in job.people.values { reminders.check() }
      job.waitForNextMinute()
    }
  }

  // MARK: Notifications

  private func show(_ reminder: Reminder, to person: PersonID) {
    let id = "\(person)/\(reminder.key)"
    // Someone who has given no name is called “Me”, which does not fit into a sentence.
    let named = household.people.first { $0.id == person && $0.profile.name != nil }
    let name = household.hasSeveralPeople ? named?.label : nil
    application.send(
      DesktopNotification(
        id: id, title: Self.title(of: reminder, for: name), click: .init(Action.open, target: id),
        buttons: [(tr("Remind Me in an Hour"), .init(Action.putOff, target: id))]))
    sentIDs.insert(id)
  }

  /// It appears on the lock screen, so it tells no weight, medicine or figure.
  private static func title(of reminder: Reminder, for name: String?) -> String {
    switch (reminder.schedule, name) {
    case (.weighIn, nil): tr("Time to weigh in")
    case (.weighIn, let name?): tr("Time for {name} to weigh in", name)
    case (.dose, nil): tr("Time for a dose")
    case (.dose, let name?): tr("Time for a dose for {name}", name)
    }
  }

  private func withdraw(id: String) {
    application.withdrawNotification(id: id)
    sentIDs.remove(id)
    changed.emit()
  }

  private func open(id: String) {
    withdraw(id: id)
    guard let (person, key) = reminder(withID: id) else { return }
    let reminders = reminders(of: person)
    reminders.dismiss(key: key)
    clicked.emit((person.id, reminders.all.first { $0.key == key }?.medicine))
  }

  private func putOff(id: String) {
    withdraw(id: id)
    guard let (person, key) = reminder(withID: id) else { return }
    reminders(of: person).putOff(key: key)
  }

  /// Returns nil if the person has been removed since the notification was sent.
  private func reminder(withID id: String) -> (person: Person, key: String)? {
    let parts = id.split(separator: "/").map(String.init)
    guard parts.count == 2, let person = PersonID(parts[0]).flatMap(household.person) else {
      return nil
    }
    return (person, parts[1])
  }
}
