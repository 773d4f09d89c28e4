import HealthBeatModel
import Platform

/// Dates the weigh-ins that a scale took while nobody was listening, as far as its clock allows.
struct ScaleClock {
  /// A weigh-in that is at most this many seconds old is the one that woke the scale.
  private static let recentSeconds = 120
  /// A clock that is out by no more than this was set, though perhaps in another time zone.
  private static let mostZoneSeconds = 26 * 3600
  /// Some clocks start at the year of manufacture, so an older date is taken for an unset one.
  private static let oldestSeconds = 3 * 365 * 86_400

  /// How many seconds the scale's clock was behind the computer's. Nil if it could not be read.
  private var lag: Int?

  init() {}

  /// `shown` is what the scale's clock said at `now`, before we set it.
  init(shown: Moment?, at now: Moment) { lag = shown.map { now.wallSeconds - $0.wallSeconds } }

  var wasRead: Bool { lag != nil }

  /// Returns a reading, whose moment is when it was heard, with the moment at which it was taken.
  func dating(_ heard: ScaleReading) -> ScaleReading {
    var reading = heard
    guard let age = heard.clock.flatMap({ age(of: $0, at: heard.moment) }) else {
      reading.isDated = false
      return reading
    }
    if age > Self.recentSeconds {
      let wall = Moment(unixSeconds: heard.moment.wallSeconds - age, utcOffset: nil)
      reading.moment = Zone.local.moment(date: wall.date, time: wall.time)
    }
    return reading
  }

  /// The seconds since the scale's clock showed a time. Returns nil if that cannot be known.
  private func age(of stamp: Moment, at now: Moment) -> Int? {
    let statedAge = now.wallSeconds - stamp.wallSeconds
    let lag = lag ?? 0
    let ageByScale = statedAge - lag
    if min(abs(statedAge), abs(ageByScale)) <= Self.recentSeconds { return 0 }
    var age = statedAge
    if abs(lag) > Self.mostZoneSeconds {
      // The clock is unset. Only a stamp that it has not reached is from a time when it was set.
      guard ageByScale < 0 else { return nil }
    } else if abs(lag) > Self.recentSeconds {
      age = ageByScale
    }
    return (0...Self.oldestSeconds).contains(age) ? age : nil
  }
}

extension Moment {
  /// The seconds since 1970 by the clock on the wall, whatever its zone.
  fileprivate var wallSeconds: Int { Moment(date: date, time: time).unixSeconds }
}
