import Foundation
import HealthBeatModel
import Platform

/// The project's root folder.
package let projectRoot = Files.folder(of: Files.folder(of: Files.folder(of: #filePath)))

/// A folder that is removed with this object.
package final class ScratchFolder: Sendable {
  package let path: String

  package init() throws { path = try Files.makeTemporaryFolder() }

  deinit { try? FileManager.default.removeItem(atPath: path) }
}

/// The date of ISO text that is known to be good.
package func day(_ iso: String) -> LocalDate {
  guard let date = LocalDate(iso: iso) else { preconditionFailure("Not a date: \(iso)") }
  return date
}

/// A weigh-in from text such as `"2026-03-01 07:30"` and `"81.4"`.
package func weighIn(_ when: String, _ weight: String, note: String? = nil) throws -> WeighIn {
  let parts = when.split(separator: " ")
  let moment = Moment(
    date: day(String(parts[0])), time: parts.dropFirst().first.flatMap { LocalTime(iso: $0) })
  return WeighIn(moment: moment, weight: try Weight(parsing: weight), note: note)
}

/// A history whose entries were created in the order given.
package func history(_ weighIns: [WeighIn]) -> History {
  History(
    weighIns.enumerated().map { index, weighIn in
      Entry(
        id: EntryID(bits: Int64(index + 1)), created: Stamp(clock: Int64(index), device: 1),
        weighIn: weighIn)
    })
}

/// One weigh-in a day from `start`, skipping the days that are none.
package func dailyHistory(from start: String = "2026-01-01", _ kilograms: [Double?]) throws
  -> History
{
  history(
    try kilograms.enumerated().compactMap { offset, value in
      try value.map {
        WeighIn(
          moment: Moment(date: day(start) + offset),
          weight: try Weight(thousandths: roundedThousandths($0), of: .kilograms))
      }
    })
}

/// A diary in kilograms, unless it is given another unit.
package func diary(_ history: History, unit: WeightUnit = .kilograms, goal: String? = nil) throws
  -> Diary
{
  var settings = Settings()
  settings.goal = try goal.map { try Goal(parsing: $0, startDate: .earliest, startKilograms: nil) }
  return Diary(history: history, settings: settings, localeUnit: unit)
}

/// Noisy kilograms that fall by `perDay`.
package func noisyWeights(_ count: Int, perDay: Double = 0.002, seed: UInt64 = 1) -> [Double?] {
  var random = SeededGenerator(seed: seed)
  return (0..<count).map { (90 - Double($0) * perDay + .random(in: -0.6...0.6, using: &random)) }
}
