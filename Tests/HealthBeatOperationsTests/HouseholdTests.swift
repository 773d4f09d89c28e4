import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform
import TestSupport
import Testing

struct HouseholdTests {
  let home: Home
  var household: Household { home.household }

  init() throws { home = try Home() }

  @Test func someoneAloneLeavesNoTrace() throws {
    #expect(try household.people() == [household.firstPersonAlone])
    #expect(try household.discoverPeople() == [])
    #expect(try Files.names(in: household.files.folder) == [])
    #expect(throws: HouseholdError.lastPerson) { try household.remove(.first) }
  }

  @Test func eachPersonHasTheirOwnSettingsAndUndo() throws {
    try home.first.setUnit(.pounds)
    try home.log(85, for: "Me")
    try household.add(named: "Kim", kind: .child)
    let kim = try home.diary(of: "Kim")
    #expect(try kim.settings().unit == .pounds)
    try kim.setUnit(.kilograms)
    try kim.setCalmMode(.trendOnly)
    #expect(try home.first.settings().unit == .pounds)
    #expect(try home.first.settings().calmMode == .off)

    while try kim.undo() != nil {}
    #expect(try home.weights() == ["Me": times(6, 85), "Kim": []])
    #expect(try household.people().map(\.colour) == [.blue, .orange])
  }

  @Test func namesMustDifferAndAreNoPaths() throws {
    let person = try household.add(named: "../../Kim")
    #expect(person.folder == "\(household.files.folder)/people/\(person.id)")
    #expect(throws: HouseholdError.nameTaken("../../KIM")) { try household.add(named: "../../KIM") }
    #expect(throws: HouseholdError.nameTaken("me")) { try household.edit(person.id, name: "me") }
    #expect(throws: HouseholdError.nameMissing) { try household.add(named: " ") }
    #expect(throws: ProtectedFileError.self) {
      try home.diary(of: "../../Kim").backups.backUp(to: household.files.diary)
    }
    #expect(throws: ProtectedFileError.self) {
      try home.first.exporter.save([1], to: person.folder + "/device.ini")
    }
  }

  @Test func nobodyTakesTheFirstPersonsPlace() throws {
    try home.log(85, for: "Me")
    try household.add(named: "Kim")
    try household.remove(.first)
    #expect(try home.weights() == ["Kim": []])
    #expect(throws: HouseholdError.removed(.first)) { try household.requirePresent(.first) }
    try household.bringBack(household.removedPerson(named: "Me").id)
    #expect(try home.weights() == ["Me": times(6, 85), "Kim": []])

    try household.remove(.first)
    try household.erase(household.removedPerson(named: "Me"))
    #expect(try Files.names(in: household.files.folder) == ["device.ini", "people"])
    #expect(try home.weights() == ["Kim": []])
  }
}

struct HouseholdBackupTests {
  let home: Home
  let disk: ScratchFolder
  let everyone = ["Sam": times(6, 85), "Alex": times(6, 84), "Kim": times(6, 20)]

  init() throws {
    home = try Home()
    disk = try ScratchFolder()
    try home.household.edit(.first, name: "Sam")
    try home.household.add(named: "Alex")
    try home.household.add(named: "Kim", kind: .child)
    for (name, weights) in everyone { try home.log(weights[0], for: name) }
  }

  @Test(arguments: [false, true])
  func aNewComputerGetsEveryoneBackAndSyncDoublesNobody(fromBackupFolder: Bool) throws {
    if fromBackupFolder {
      try home.diary(of: "Kim").backups.setFolder(disk.path)
    } else {
      try home.household.backUpEveryone(to: disk.path)
    }
    let new = try Home()
    try new.household.restore(new.household.planRestoreOfEveryone(from: disk.path))
    #expect(try new.weights() == everyone)
    #expect(try new.household.person(named: "Kim").kind == .child)
    #expect(try new.household.planRestoreOfEveryone(from: disk.path).isEmpty)

    let shared = try ScratchFolder()
    for computer in [home, new] { try computer.first.sync.setFolder(shared.path) }
    #expect(try settle(home, new) == [])
    #expect(try new.weights() == everyone)
    #expect(try home.weights() == everyone)
  }

  @Test func restoringEveryoneMendsEachDiaryAndSparesAStranger() throws {
    try home.household.backUpEveryone(to: disk.path)
    try home.log(84, on: 7...8, for: "Alex")
    try home.household.remove(home.household.person(named: "Kim").id)
    let plan = try home.household.planRestoreOfEveryone(from: disk.path)
    #expect(
      Set(plan.parts.map(\.summary)) == [
        "The same as the backup already", "2 weigh-ins will be removed",
        "Will return to the household",
      ])
    try home.household.restore(plan)
    #expect(try home.weights() == everyone)

    let friend = try Home()
    try friend.log(60, for: "Me")
    try friend.household.restore(friend.household.planRestoreOfEveryone(from: disk.path))
    #expect(try friend.weights() == everyone.merging(["Me": times(6, 60)]) { $1 })
  }

  @Test func aBackupKnowsItsPersonThroughARenamingAndRenamesNobody() throws {
    let path = disk.path + "/alex.sqlite"
    let alex = try home.diary(of: "Alex")
    try alex.backups.backUp(to: path)
    try home.household.edit(alex.personID, name: "Alexandra")
    try home.household.edit(.first, name: "Alex")
    let origin = try alex.backups.origin(of: path)
    #expect(try alex.caution(aboutRestoring: origin) == nil)
    #expect(
      try home.first.caution(aboutRestoring: origin)?.text.hasPrefix(
        "This backup is of “Alexandra”.") == true)

    let kim = try home.diary(of: "Kim")
    try kim.backups.restore(kim.backups.planRestore(from: path))
    #expect(try home.household.person(named: "Kim").kind == .child)

    let friend = try Home()
    #expect(try friend.first.caution(aboutRestoring: origin) == nil)
    try friend.log(84, for: "Me")
    #expect(try friend.first.caution(aboutRestoring: origin)?.isOfStranger == true)
    try friend.household.add(fromBackup: path)
    #expect(try friend.weights() == ["Me": times(6, 84), "Alex": times(6, 84)])
  }
}
