import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform
import TestSupport
import Testing

struct HouseholdSyncTests {
  let shared: ScratchFolder
  let desk: Home

  init() throws {
    shared = try ScratchFolder()
    desk = try Home(syncingWith: shared)
    try desk.household.edit(.first, name: "Sam")
    try desk.log(85, for: "Sam")
  }

  /// A computer that has had a diary of its own, and has not chosen the sync folder yet.
  private func laptop(of name: String?, weighing kilograms: Double) throws -> Home {
    let laptop = try Home()
    try laptop.household.edit(.first, name: name)
    try laptop.log(kilograms, for: name ?? "Me")
    return laptop
  }

  @Test func anotherComputerDiscoversEveryoneButThoseKeptOut() throws {
    try desk.household.add(named: "Kim", kind: .child, colour: .teal)
    let secret = try desk.household.add(named: "Lee", isSynced: false)
    try desk.log(20, for: "Kim")
    try desk.log(70, for: "Lee")
    try desk.diary(of: "Kim").add(
      DiaryEvent(.note, label: "A cold", at: Moment(date: day("2026-03-02"))))
    let laptop = try Home(syncingWith: shared)

    #expect(try settle(desk, laptop) == [])
    #expect(try laptop.weights() == ["Sam": times(6, 85), "Kim": times(6, 20)])
    #expect(
      try laptop.household.person(named: "kim").profile
        == desk.household.person(named: "Kim").profile)
    #expect(try laptop.diary(of: "Kim").diary().records.events.count == 1)
    #expect(try !Files.names(in: shared.path).contains { $0.hasSuffix(secret.id.description) })

    try desk.household.setSynced(true, for: secret.id)
    try laptop.household.edit(laptop.household.person(named: "Kim").id, name: "Kimberly")
    try settle(desk, laptop)
    #expect(try Set(desk.weights().keys) == ["Sam", "Kimberly", "Lee"])
    #expect(try desk.weights() == laptop.weights())
  }

  @Test func twoPeopleCreatedApartUnderOneNameStayTwo() throws {
    let laptop = try Home(syncingWith: shared)
    let ids = try [desk, laptop].map { try $0.household.add(named: "Kim").id }
    try desk.log(20, for: "Kim")
    try laptop.log(20.5, for: "Kim")
    try settle(desk, laptop)

    let labels = ids.map { "Kim (\($0.description.prefix(4)))" }
    #expect(
      try desk.weights() == [
        "Sam": times(6, 85), labels[0]: times(6, 20), labels[1]: times(6, 20.5),
      ])
    #expect(try laptop.weights() == desk.weights())
    #expect(throws: HouseholdError.ambiguousName("Kim", labels: labels)) {
      try desk.diary(of: "Kim")
    }
    #expect(try desk.household.person(named: labels[1]).id == ids[1])
  }

  @Test func aRemovedPersonStaysAwayHereAndStaysElsewhere() throws {
    let kim = try desk.household.add(named: "Kim")
    try desk.log(20, for: "Kim")
    let laptop = try Home(syncingWith: shared)
    try settle(desk, laptop)
    try desk.household.remove(kim.id)
    try laptop.log(20, on: 7...7, for: "Kim")
    try settle(desk, laptop)
    #expect(try desk.weights().keys.sorted() == ["Sam"])

    try desk.household.bringBack(kim.id)
    try settle(desk, laptop)
    #expect(try desk.weights()["Kim"] == times(7, 20))

    try desk.household.remove(kim.id)
    try desk.household.erase(kim)
    try settle(desk, laptop)
    #expect(try desk.weights().keys.sorted() == ["Sam"])
    #expect(try desk.household.removedPeople() == [])
    #expect(try Files.names(in: kim.folder) == ["device.ini"])
    #expect(try laptop.weights()["Kim"] == times(7, 20))
  }

  /// Sam weighs 85 kg, so at that weight only the names tell the two apart.
  @Test(arguments: [60.0, 85])
  func aPartnerWhoJoinsGetsASubfolder(kilograms: Double) throws {
    let laptop = try laptop(of: "Alex", weighing: kilograms)
    try desk.sync()
    try laptop.first.sync.setFolder(shared.path)
    #expect(try laptop.sync().compactMap(\.heldBackDeviceName).isEmpty == false)

    let sam = try laptop.household.acceptNewPerson(in: shared.path, besides: .first, named: nil)
    try laptop.log(85, on: 7...7, for: "Sam")
    #expect(try settle(laptop, desk) == [])
    #expect(sam.syncsAtTop)
    #expect(try desk.weights() == ["Sam": times(7, 85), "Alex": times(6, kilograms)])
    #expect(try laptop.weights() == desk.weights())
    #expect(try laptop.first.diary().settings.profile.name?.text == "Alex")
  }

  /// Both wrote at the top before the sync program had carried either file over.
  @Test(arguments: [false, true])
  func twoWhoBothWroteAtTheTopAreSortedOut(bothAccept: Bool) throws {
    let laptop = try laptop(of: "Alex", weighing: 60)
    let apart = try ScratchFolder()
    try laptop.first.sync.setFolder(apart.path)
    try laptop.first.add(DiaryEvent(.note, label: "Holiday", at: Moment(date: day("2026-03-02"))))
    try settle(desk, laptop)
    for name in try Files.names(in: apart.path) {
      try Files.write(Files.read("\(apart.path)/\(name)"), to: "\(shared.path)/\(name)")
    }
    try laptop.first.sync.setFolder(shared.path)

    try desk.household.acceptNewPerson(in: shared.path, besides: .first, named: nil)
    if bothAccept {
      try laptop.household.acceptNewPerson(in: shared.path, besides: .first, named: nil)
    }
    #expect(try settle(desk, laptop) == [])
    try desk.log(60, on: 7...7, for: "Alex")
    try laptop.log(85, on: 7...7, for: "Sam")
    #expect(try settle(desk, laptop) == [])
    #expect(try desk.weights() == ["Sam": times(7, 85), "Alex": times(7, 60)])
    #expect(try laptop.weights() == desk.weights())
    for home in [desk, laptop] {
      #expect(try home.diary(of: "Alex").diary().records.events.count == 1)
      #expect(try home.diary(of: "Sam").diary().records.events.isEmpty)
    }
  }

  @Test func nobodyIsMadeOfNothing() throws {
    try desk.sync()
    let subfolder = "\(shared.path)/health-beat-person-1f3a09bc11d277e0"
    try Files.makeFolder(subfolder)
    try Files.makeFolder("\(shared.path)/health-beat-person-Kim")
    try Files.write("half a fi".utf8, to: "\(subfolder)/health-beat-1f3a09bc11d277e1.hbsync")
    #expect(try desk.household.discoverPeople() == [])
    #expect(throws: HouseholdError.nobodyHeldBack) {
      try desk.household.acceptNewPerson(in: shared.path, besides: .first, named: "Kim")
    }
    #expect(try desk.weights().count == 1)
  }

  @Test func aLostDiaryIsRecoveredFromItsOwnSubfolderAlone() throws {
    let kim = try desk.household.add(named: "Kim")
    try desk.log(84, for: "Kim")
    try desk.sync()
    try Files.write("damaged".utf8, to: DiaryFiles(folder: kim.folder).diary)
    _ = try desk.diary(of: "Kim").recovery.recover(including: nil)
    #expect(try desk.weights() == ["Sam": times(6, 85), "Kim": times(6, 84)])
  }

  /// Each person has a weight of their own, which is all that their diary may ever show.
  @Test(arguments: 1...4 as ClosedRange<UInt64>)
  func noWeighInEverReachesAnotherPerson(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let homes = [desk, try Home(syncingWith: shared)]
    try settle(homes[0], homes[1])
    var kilograms = [PersonID.first: 85.0]
    var counts = [PersonID.first: 6]
    for step in 0..<25 {
      let home = try #require(homes.randomElement(using: &random))
      let people = try home.household.people()
      let person = try #require(people.randomElement(using: &random))
      switch Int.random(in: 0..<8, using: &random) {
      case 0 where !people.contains { $0.name == "Kim" }:
        kilograms[try home.household.add(named: "Kim").id] = 84 - Double(step) / 10
      case 1 where people.count > 1: try home.household.remove(person.id)
      case 2: try home.household.setSynced(!person.isSynced, for: person.id)
      case 3, 4: try home.sync()
      default:
        try home.log(#require(kilograms[person.id]), on: step...step, for: person.label)
        counts[person.id, default: 0] += 1
      }
    }
    for home in homes {
      for person in try home.household.removedPeople() { try home.household.bringBack(person.id) }
      for person in try home.household.people() {
        try home.household.setSynced(true, for: person.id)
      }
    }
    #expect(try settle(homes[0], homes[1]) == [])
    for home in homes {
      for (id, expected) in kilograms {
        let found = try home.household.operations(for: id).diary().history.map(\.weight.kilograms)
        #expect(found == times(counts[id] ?? 0, expected))
      }
    }
  }
}
