import HealthBeatModel
import HealthBeatStore
import Platform

/// A throwaway diary holding three years of made-up weigh-ins.
struct DemoDiary {
  let folder: String

  init() throws {
    folder = try Files.makeTemporaryFolder()
    let (store, today) = (Store(folder: folder), SystemClock.today)
    let weighIns = try Self.weighIns(until: today)
    var settings = Settings()
    settings.height = try Height(parsing: "180 cm")
    settings.goal = try Goal(parsing: "78 kg", startDate: today - 150, startKilograms: 88)
    try store.addImported(settings: settings) { _ in
      weighIns.map { (EntryID(importing: $0.weight, at: $0.moment), $0) }
    }
  }

  func remove() { Files.removeFolder(folder) }

  private static func weighIns(until today: LocalDate) throws -> [WeighIn] {
    let course: [(daysAgo: Int, kilograms: Double)] = [
      (1095, 94), (900, 91.5), (680, 85), (540, 84.5), (400, 87.5), (260, 87), (150, 88),
      (70, 84.4), (0, 81.3),
    ]
    let notes = [
      4: tr("Birthday dinner"), 23: tr("Long walk"), 58: tr("Back from holiday"),
      150: tr("A fresh start"),
    ]
    var random = SeededGenerator(seed: 7)
    var water = 0.0
    return try zip(course, course.dropFirst()).flatMap { from, to in
      try (to.daysAgo..<from.daysAgo).reversed().compactMap { daysAgo in
        water = water / 2 + Double.random(in: -0.5...0.5, using: &random)
        guard daysAgo < 5 || notes[daysAgo] != nil || Int.random(in: 0..<8, using: &random) > 0
        else { return nil }
        let share = Double(from.daysAgo - daysAgo) / Double(from.daysAgo - to.daysAgo)
        let kilograms = from.kilograms + (to.kilograms - from.kilograms) * share + water
        let time = LocalTime(secondOfDay: 60 * Int.random(in: 400...460, using: &random))
        return WeighIn(
          moment: Moment(date: today - daysAgo, time: time),
          weight: try Weight(thousandths: roundedThousandths(kilograms, step: 100), of: .kilograms),
          bodyFat: try BodyFat(
            thousandths: roundedThousandths(kilograms * 0.45 - 15 - water, step: 100)),
          note: notes[daysAgo])
      }
    }
  }
}
