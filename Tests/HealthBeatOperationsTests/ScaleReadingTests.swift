import HealthBeatModel
import HealthBeatOperations
import HealthBeatScales
import HealthBeatStore
import Platform
import TestSupport
import Testing

struct ScaleReadingTests {
  /// A household with one scale.
  final class Home {
    let folder: ScratchFolder
    let household: Household
    let address: BluetoothAddress

    init(syncing shared: ScratchFolder? = nil) throws {
      folder = try ScratchFolder()
      household = Household(folder: folder.path)
      address = try #require(BluetoothAddress("C8:47:8C:12:34:56"))
      try scales.add(address, for: .first)
      if let shared { try diary.sync.setFolder(shared.path) }
    }

    /// Each use is like a new start of the program.
    var scales: ScaleOperations { ScaleOperations(of: household) }
    var diary: DiaryOperations { household.operations(for: .first) }
    var entries: [Entry] { get throws { Array(try diary.diary().history) } }

    /// A reading this many seconds after midnight in UTC, on the tenth of March 2026.
    func reading(_ weight: String, at seconds: Int = 25_000) throws -> ScaleReading {
      let moment = Zone.local.moment(unixSeconds: day("2026-03-10").dayNumber * 86_400 + seconds)
      return ScaleReading(address: address, weight: try Weight(parsing: weight), moment: moment)
    }

    /// Returns the name of the person who got it, why it waits, or "repeat".
    @discardableResult
    func hear(_ reading: ScaleReading) throws -> String {
      var result = "repeat"
      try scales.receive(reading)
      try scales.deliver { outcome in
        switch outcome {
        case .saved(let saved): result = saved.person.name
        case .waiting(let waiting): result = waiting.reason.rawValue
        }
      }
      return result
    }

    @discardableResult
    func hear(_ weight: String, at seconds: Int = 25_000) throws -> String {
      try hear(reading(weight, at: seconds))
    }
  }

  @Test func aReadingGoesToTheOnePersonItFits() throws {
    let home = try Home()
    #expect(try home.hear("80") == "Me")
    let sam = try home.household.add(named: "Sam")
    #expect(try home.hear("84", at: 26_000) == "fits-nobody")
    let waiting = try #require(home.scales.waitingReadings().first)
    #expect(try home.scales.assign(waiting.id, to: sam.id).person.name == "Sam")
    #expect(try home.hear("85", at: 27_000) == "Sam")
    #expect(try home.hear("79", at: 28_000) == "Me")
    #expect(try home.hear("82.2", at: 29_000) == "fits-several")
    #expect(try home.scales.candidates(for: home.reading("82.2")).map(\.name) == ["Sam", "Me"])
  }

  @Test func onlyAnAddedScaleIsTrusted() throws {
    let home = try Home()
    try home.scales.remove(home.address)
    try home.hear("80")
    #expect(try home.entries.isEmpty && home.scales.waitingReadings().isEmpty)
  }

  @Test func theSameWeightLaterInTheDayIsAnotherWeighIn() throws {
    let home = try Home()
    let results = try [25_000, 25_100, 70_000, 25_010].map { try home.hear("80", at: $0) }
    #expect(results == ["Me", "repeat", "Me", "repeat"])
  }

  @Test func aRepeatAcrossMidnightIsKnown() throws {
    let home = try Home()
    try home.hear("80", at: -5)
    try home.hear("80.5", at: 0)
    #expect(try home.hear("80", at: 5) == "repeat")
  }

  @Test func aWeightThatIsBroadcastForEverIsSavedOnce() throws {
    let home = try Home()
    for dayCount in 0..<4 {
      var reading = try home.reading("80", at: dayCount * 90_000)
      reading.mayBeOld = true
      try home.hear(reading)
    }
    #expect(try home.entries.count == 1)
  }

  @Test func aWaitingReadingKeepsAllItsValuesAndADiscardedOneStaysAway() throws {
    let home = try Home()
    var reading = try home.reading("176.4 lb")
    reading.isDated = false
    reading.clock = Moment(unixSeconds: 37_000, utcOffset: nil)
    reading.composition = BodyComposition(fatThousandths: 21_500)
    reading.composition.measurements[try #require(MeasurementKind(builtIn: "water"))] = 55_000
    #expect(try [home.hear(reading), home.hear(reading)] == ["undated", "repeat"])
    let waiting = try home.scales.waitingReadings()
    #expect(waiting.map(\.reading) == [reading])
    try home.scales.discard(waiting[0].id)
    #expect(try home.hear(reading) == "repeat")
    #expect(try home.entries.isEmpty)
  }

  @Test func aDamagedDiaryLosesNoReading() throws {
    let home = try Home()
    try home.hear("80")
    let path = home.household.files.diary
    let sound = try Files.read(path)
    try Files.write(sound.map { _ in 7 }, to: path)
    #expect(throws: StoreError.self) { try home.hear("80.5", at: 30_000) }
    #expect(try home.scales.waitingReadings().map(\.reason) == [.notSaved])
    try Files.write(sound, to: path)
    try home.scales.deliver { _ in }
    #expect(try home.entries.count == 2)
  }

  enum Act: CaseIterable { case nothing, delete, undo, edit }

  /// The second computer's clock is a little behind or ahead, and neither has synced yet.
  @Test(arguments: Act.allCases, [-2, 2])
  func whatIsDoneOnOneComputerHoldsForBothThatHeardIt(act: Act, lag: Int) throws {
    let shared = try ScratchFolder()
    let homes = [try Home(syncing: shared), try Home(syncing: shared)]
    for (home, seconds) in zip(homes, [25_000, 25_000 + lag]) {
      var reading = try home.reading("80", at: seconds)
      reading.composition.measurements[try #require(MeasurementKind(builtIn: "water"))] = 55_000
      try home.hear(reading)
    }
    let id = try homes[0].entries[0].id
    switch act {
    case .nothing: break
    case .delete: try homes[0].diary.delete(id)
    case .undo: _ = try homes[0].diary.undo()
    case .edit: try homes[0].diary.edit(id) { $0.note = "Edited" }
    }
    for home in homes + homes { _ = try home.diary.sync.run() }
    let isKept = act == .nothing || act == .edit
    #expect(try homes[0].entries == homes[1].entries)
    for home in homes {
      #expect(
        try home.entries.map(\.weighIn.note) == (isKept ? [act == .edit ? "Edited" : nil] : []))
      #expect(try home.diary.diary().records.measurements.count == (isKept ? 1 : 0))
      #expect(try home.diary.conflicts().isEmpty && home.diary.recordConflicts().isEmpty)
    }
  }

  @Test func aReadingWaitsNoLongerOnceAnotherComputerHasSavedIt() throws {
    let shared = try ScratchFolder()
    let homes = [try Home(syncing: shared), try Home(syncing: shared)]
    for home in homes {
      try home.hear("80")
      #expect(try home.hear("90", at: 30_000) == "fits-nobody")
    }
    _ = try homes[0].scales.assign(homes[0].scales.waitingReadings()[0].id, to: .first)
    for home in homes { _ = try home.diary.sync.run() }
    #expect(try homes[1].scales.waitingReadings().isEmpty)
    #expect(try homes[1].entries.count == 2)
  }
}
