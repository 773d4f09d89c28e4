import HealthBeatModel
import HealthBeatStore
import Platform

/// A throwaway diary in a temporary folder, with three years of made-up weigh-ins, a waist every
/// other week since the goal was set, and two phases.
package struct DemoDiary {
  /// The made-up weight runs in straight lines between these points.
  private static let course: [(daysAgo: Int, kilograms: Double)] = [
    (1095, 94), (900, 91.5), (680, 85), (540, 84.5), (400, 87.5), (260, 87), (150, 88), (70, 84.4),
    (0, 81.3),
  ]
  /// Each of the latest days has a weigh-in. Before them, one day in `missedDayOdds` has none.
  private static let latestDayCount = 5
  private static let missedDayOdds = 8
  /// Weigh-ins are between 6:40 and 7:40.
  private static let minutesOfDay = 400...460
  private static let goalStartDaysAgo = 150
  private static let daysBetweenWaists = 14
  /// Weights and body fat are rounded to tenths, which is this many thousandths.
  private static let tenth = 100

  package let folder: String

  package init() throws {
    folder = try Files.makeTemporaryFolder()
    let today = SystemClock.today
    let weighIns = try Self.weighIns(until: today)
    var settings = Settings()
    settings.height = try Height(parsing: "180 cm")
    settings.goal = try Goal(
      parsing: "78 kg", startDate: today - Self.goalStartDaysAgo, startKilograms: 88)
    let operations = DiaryOperations(folder: folder)
    try operations.store.addImported(settings: settings) { _ in
      weighIns.map { (EntryID(importing: $0.weight, at: $0.moment), $0) }
    }
    _ = try operations.add(
      all: Self.waists(with: weighIns, until: today) + Self.phases(until: today))
  }

  package func remove() { Files.removeFolder(folder) }

  private static func waists(with weighIns: [WeighIn], until today: LocalDate) throws
    -> [any RecordValue]
  {
    try weighIns.filter {
      let daysAgo = today - $0.moment.date
      return daysAgo <= goalStartDaysAgo && daysAgo % daysBetweenWaists == 2
    }.map { weighIn in
      let centimetres = weighIn.weight.kilograms * 0.9 + 17
      return try Measurement(
        .waist, thousandths: roundedThousandths(centimetres, step: 5 * tenth), unit: .centimetres,
        at: weighIn.moment, weighIn: EntryID(importing: weighIn.weight, at: weighIn.moment))
    }
  }

  private static func phases(until today: LocalDate) throws -> [any RecordValue] {
    try [(tr("Cycling to work"), 140, 75), (tr("Holiday"), 72, 59)].map { name, start, end in
      try DiaryEvent(.phase, label: name, at: Moment(date: today - start), until: today - end)
    }
  }

  private static func weighIns(until today: LocalDate) throws -> [WeighIn] {
    let notesByDaysAgo = [
      4: tr("Birthday dinner"),
      23: tr("Long walk"),
      58: tr("Back from holiday"),
      goalStartDaysAgo: tr("A fresh start"),
    ]
    var random = SeededGenerator(seed: 7)
    var waterKilograms = 0.0
    var weighIns: [WeighIn] = []
    for (start, end) in zip(course, course.dropFirst()) {
      for daysAgo in (end.daysAgo..<start.daysAgo).reversed() {
        // Half of one day's extra water is still there on the next.
        waterKilograms = waterKilograms / 2 + Double.random(in: -0.5...0.5, using: &random)
        let note = notesByDaysAgo[daysAgo]
        let mayBeMissed = daysAgo >= latestDayCount && note == nil
        if mayBeMissed, Int.random(in: 0..<missedDayOdds, using: &random) == 0 { continue }

        let progress = Double(start.daysAgo - daysAgo) / Double(start.daysAgo - end.daysAgo)
        let kilograms =
          start.kilograms + (end.kilograms - start.kilograms) * progress + waterKilograms
        // Any formula will do that gives a plausible figure and falls with the weight.
        let fatPercent = kilograms * 0.45 - 15 - waterKilograms
        let time = LocalTime(secondOfDay: 60 * Int.random(in: minutesOfDay, using: &random))
        weighIns.append(
          WeighIn(
            moment: Moment(date: today - daysAgo, time: time),
            weight: try Weight(
              thousandths: roundedThousandths(kilograms, step: tenth), of: .kilograms),
            bodyFat: try BodyFat(thousandths: roundedThousandths(fatPercent, step: tenth)),
            note: note))
      }
    }
    return weighIns
  }
}
