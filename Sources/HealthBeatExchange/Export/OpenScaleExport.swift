import HealthBeatModel
import Platform

/// Writes a diary's weigh-ins as the CSV that openScale 3 and trale import. Neither reads a unit,
/// so weights are always in kilograms.
enum OpenScaleExport {
  /// The comment comes last, because trale cuts a line at every comma, even within quotes.
  private static let header = "DATE,TIME,WEIGHT,BODY_FAT,COMMENT"

  static func write(_ diary: Diary, to output: Output) throws(FileError) {
    try output.write(header + "\n")
    var times = DistinctTimes()
    for entry in diary.history {
      let fields = [
        entry.date.description,
        times.next(for: entry.moment).description,
        decimalText(thousandths: roundedThousandths(entry.weight.kilograms), decimals: 1),
        entry.weighIn.bodyFat.map { decimalText(thousandths: $0.thousandths, decimals: 1) },
        entry.weighIn.note.map(comment(for:)),
      ]
      try output.write(fields.map { $0 ?? "" }.joined(separator: ",") + "\n")
    }
  }

  /// A note is put on one line, because trale would take each further line for a row.
  private static func comment(for note: String) -> String {
    let line = note.split(whereSeparator: \.isNewline).joined(separator: " ")
    return CSVExport.quotedIfNeeded(FormulaGuard.escape(line))
  }
}

/// Gives each weigh-in of a day a time of its own. trale drops a row that has no time, and openScale
/// keeps only one row for each second.
private struct DistinctTimes {
  /// openScale itself gives this time to a row that has none.
  private static let noon = 12 * 3600
  private static let secondsPerDay = 24 * 3600

  private var date: LocalDate?
  private var takenSeconds = Set<Int>()
  /// Where the search for a free second goes on, for each second that was asked for.
  private var nextCandidates: [Int: Int] = [:]

  /// Returns the moment's own time if it is free, and otherwise the next free second of its day.
  mutating func next(for moment: Moment) -> LocalTime {
    if moment.date != date || takenSeconds.count == Self.secondsPerDay {
      self = DistinctTimes(date: moment.date)
    }
    let wanted = moment.time?.secondOfDay ?? Self.noon
    var second = nextCandidates[wanted] ?? wanted
    while !takenSeconds.insert(second).inserted { second = (second + 1) % Self.secondsPerDay }
    nextCandidates[wanted] = second
    guard let time = LocalTime(secondOfDay: second) else { preconditionFailure("Not in a day") }
    return time
  }
}

extension DistinctTimes {
  private init(date: LocalDate) {
    self.init()
    self.date = date
  }
}
