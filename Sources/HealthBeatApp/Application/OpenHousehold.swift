import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

/// Everyone's open diary, with or without a window. It follows the people that commands and sync
/// add and remove. Freeing it stops all work on the diaries.
@MainActor
package final class OpenHousehold: Owner {
  private struct Roll: Equatable, Sendable {
    var people: [Person]
    var removedPeople: [Person] = []
  }

  package let lifetime = Lifetime()
  /// Emitted when `people` or `removedPeople` has changed.
  let peopleChanged = Signal<Void>()
  /// Emitted with those whom sync has brought from another computer.
  let peopleArrived = Signal<[Person]>()
  /// False for a household that must never be synced.
  let allowsSync: Bool

  private let household: Household
  private let queue = WorkQueue()
  private var roll: Roll
  private var diaries: [PersonID: OpenDiary] = [:]
  private var monitor: FolderMonitor?

  /// Opens no diary yet, so that the one which is wanted first has the disk to itself.
  package init(folder: String, allowsSync: Bool) {
    household = Household(folder: folder)
    self.allowsSync = allowsSync
    let lastSeen = household.hasEverGrown ? (try? household.peopleAsLastSeen()) ?? [] : []
    roll = Roll(people: lastSeen.isEmpty ? [household.firstPersonAlone] : lastSeen)
  }

  var onDisk: Household { household }

  /// There is always at least one.
  var people: [Person] { roll.people }
  var removedPeople: [Person] { roll.removedPeople }
  var hasSeveralPeople: Bool { people.count > 1 }

  func person(_ id: PersonID) -> Person? { people.first { $0.id == id } }

  /// Returns the person with this id, or else whoever is listed first.
  func personOrFirst(_ id: PersonID?) -> Person { id.flatMap(person) ?? people[0] }

  /// Returns a person's diary. If it is not open yet, it starts to be read on another thread.
  @discardableResult
  func diary(of person: Person) -> OpenDiary {
    if let diary = diaries[person.id] { return diary }
    let diary = OpenDiary(folder: person.folder, allowsSync: allowsSync)
    diaries[person.id] = diary
    diary.session.diaryChanged.connect(owner: self) { $0.checkProfile(of: person.id) }
    diary.sync?.peopleDiscovered.connect(owner: self) { household, people in
      household.reload { $0.peopleArrived.emit(people) }
    }
    return diary
  }

  /// Says whose trend a weight fits.
  func fit(of weight: Weight, on date: LocalDate) -> WeightFit<Person> {
    WeightFit(of: weight, on: date, among: people) { diary(of: $0).session.diary.trend }
  }

  /// Opens everyone's diary, and starts watching and sync. Calling it again does nothing.
  package func startBackgroundWork() {
    guard monitor == nil else { return }
    startDiaries()
    monitor = FolderMonitor(household.files.folder, owner: self) { $0.fileChanged(named: $1) }
    if household.hasEverGrown { reload() }
  }

  /// Blocks until every change is on the disk and in the sync folder. Call it before the program ends.
  package func finishWork() {
    queue.wait()
    for diary in diaries.values { diary.finishWork() }
  }

  /// Runs a job on a worker thread. By the time `finish` is called, `peopleChanged` has told of what
  /// the job changed. If `owner` is freed first, the job still runs and `finish` is not called.
  func perform<Target: Owner, Value: Sendable>(
    owner: Target, _ job: @escaping @Sendable (Household) throws -> Value,
    then finish: @escaping @MainActor (Target, Result<Value, any Error>) -> Void
  ) {
    queue.run(owner: self) { [household] in
      let result = Result { try job(household) }
      let roll = try? Roll(people: household.people(), removedPeople: household.removedPeople())
      return (result: result, roll: roll)
    } then: { [weak owner] household, outcome in
      guard case .success(let outcome) = outcome else { return }
      if let roll = outcome.roll { household.update(to: roll) }
      if let owner { finish(owner, outcome.result) }
    }
  }

  private func reload(then finish: @escaping @MainActor (OpenHousehold) -> Void = { _ in }) {
    perform(owner: self, { _ in }, then: { household, _ in finish(household) })
  }

  /// Sync, a restore or a command may have renamed the person.
  private func checkProfile(of id: PersonID) {
    if diaries[id]?.session.diary.settings.profile != person(id)?.profile { reload() }
  }

  private func fileChanged(named name: String) {
    let files = household.files
    if name == Files.name(of: files.peopleFolder) { reload() }
    // The first person's file also holds everyone's sync folder and backup folder.
    guard name == Files.name(of: files.deviceSettings) else { return }
    for (id, diary) in diaries where id != .first { diary.session.refresh() }
  }

  private func update(to newRoll: Roll) {
    guard newRoll != roll, !newRoll.people.isEmpty else { return }
    let hasSyncChanged =
      newRoll.people.filter(\.isSynced).map(\.id) != people.filter(\.isSynced).map(\.id)
    roll = newRoll
    diaries = diaries.filter { id, _ in person(id) != nil }
    if monitor != nil {
      // A file that was held back may be that of someone who has just been added.
      for diary in diaries.values where hasSyncChanged { diary.sync?.syncAfresh() }
      startDiaries()
    }
    peopleChanged.emit()
  }

  private func startDiaries() {
    for person in people { diary(of: person).startBackgroundWork() }
  }
}
