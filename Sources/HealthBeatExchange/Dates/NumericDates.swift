import HealthBeatModel

// Dates and times that are written as one number: Unix time, and the days that spreadsheets count.

private let secondsPerDay = 86_400

extension WrittenMoment {
  /// The Unix times from 1980 to 2100. A smaller or larger number is unlikely to be a date.
  private static let plausibleUnixSeconds = 315_532_800..<4_102_444_800
  /// A Unix time of at least this is in milliseconds.
  private static let leastUnixMilliseconds = 100_000_000_000
  /// The spreadsheet days from 1954 to 2105.
  private static let plausibleSpreadsheetDays = 20_000.0..<75_000.0

  /// Parses Unix time in seconds or milliseconds, a spreadsheet's count of days, or `250302`. Many
  /// other numbers look like these, so use it only on a column that is thought to hold dates.
  init?(number text: String) {
    if let date = WrittenDate(sixDigits: text) {
      self.init(date: date)
      return
    }
    // Programs that keep every number as a floating-point one add a fraction to Unix time.
    let wholePart = text.prefix { $0 != "." }
    let isOneNumber = wholePart.endIndex == text.endIndex || Double(text) != nil
    if isOneNumber, let number = Int(wholePart), number >= Self.plausibleUnixSeconds.lowerBound {
      let seconds = number >= Self.leastUnixMilliseconds ? number / 1000 : number
      guard seconds < Self.plausibleUnixSeconds.upperBound else { return nil }
      self.init(Moment(unixSeconds: seconds, utcOffset: nil), zone: .utc)
      return
    }
    guard let number = CellNumber(plain: text) else { return nil }
    let days = Double(number.millionths) / Double(CellNumber.one)
    guard Self.plausibleSpreadsheetDays.contains(days) else { return nil }
    self.init(Moment(spreadsheetDays: days), zone: .unstated)
  }

  private init(_ moment: Moment, zone: WrittenZone) {
    let clock = moment.time.map { WrittenTime(time: $0, zone: zone) }
    self.init(date: WrittenDate(moment.date), clock: clock)
  }
}

extension WrittenTime {
  /// Parses a spreadsheet's fraction of a day, such as 0.5 for noon.
  init?(fractionOfDay text: String) {
    guard let fraction = CellNumber(plain: text), fraction.millionths < CellNumber.one else {
      return nil
    }
    let second = (fraction.millionths * secondsPerDay).dividedRounding(by: CellNumber.one)
    guard let time = LocalTime(secondOfDay: min(second, secondsPerDay - 1)) else { return nil }
    self.init(time: time)
  }
}

extension Moment {
  /// Converts a spreadsheet's count of days since 30 December 1899. A whole number has no time.
  init(spreadsheetDays days: Double) {
    let daysBefore1970 = 25_569.0
    let seconds = ((days - daysBefore1970) * Double(secondsPerDay)).rounded()
    self.init(unixSeconds: Int(seconds), utcOffset: nil)
    if days == days.rounded() { time = nil }
  }
}
