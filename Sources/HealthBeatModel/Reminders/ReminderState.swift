/// What one reminder has done lately, and the rule for what it does next. The rule compares the
/// clock with this state, and never counts time, so it does not matter how long ago it last ran.
package struct ReminderState: Equatable, Sendable {
  /// What is to be done with the reminder's notification.
  package enum Step: Equatable, Sendable {
    case show, withdraw
  }

  /// A reminder that has been given and not yet answered. `day` is the day that it was due on.
  package enum Notice: Equatable, Sendable {
    case showing(day: LocalDate, since: LocalDate)
    case putOff(day: LocalDate, untilUnixSeconds: Int)
  }

  package static let putOffSeconds = 3600
  /// Several are kept, so that a clock which is set back finds its day among them.
  private static let mostRemembered = 8

  /// The days and times for which the reminder was last given, in the order of giving.
  package private(set) var given: [Moment]
  package private(set) var notice: Notice?
  /// The clock's offset when the rule last ran.
  package private(set) var utcOffset: UTCOffset?

  package init(given: [Moment] = [], notice: Notice? = nil, utcOffset: UTCOffset? = nil) {
    self.given = given
    self.notice = notice
    self.utcOffset = utcOffset
  }

  package var isShowing: Bool { if case .showing = notice { true } else { false } }

  /// Brings the state up to `now`, and returns what to do, if anything.
  package mutating func advance(to now: Moment, for reminder: Reminder, in diary: Diary) -> Step? {
    let wasShowing = isShowing
    let dueDays = dueDays(at: now, for: reminder, in: diary)
    utcOffset = now.utcOffset
    if let day = dueDays.last {
      for dueDay in dueDays { remember(reminder, on: dueDay) }
      notice = .showing(day: day, since: now.date)
      return .show
    }

    func isOpen(_ day: LocalDate) -> Bool {
      !reminder.isAnswered(on: min(day, now.date)...max(day, now.date), in: diary)
    }
    switch notice {
    case .showing(let day, let since) where isOpen(day) && now.date <= since: return nil
    case .putOff(let day, let until) where isOpen(day): return wait(until: until, at: now, day: day)
    default:
      notice = nil
      return wasShowing ? .withdraw : nil
    }
  }

  /// Makes the reminder come again in an hour.
  package mutating func putOff(at now: Moment) {
    let day = if case .showing(let day, _) = notice { day } else { now.date }
    notice = .putOff(day: day, untilUnixSeconds: now.unixSeconds + Self.putOffSeconds)
  }

  /// Notes that the notification has gone, because the user clicked it.
  package mutating func dismiss() { notice = nil }

  /// Lets today go by without the reminder, if its time is past.
  package mutating func passOver(_ reminder: Reminder, at now: Moment) {
    if hasCome(reminder, by: now) { remember(reminder, on: now.date) }
  }

  /// Returns today, if the reminder is due. A change of zone can end a day before the reminder's
  /// time. While it is still that day in the old zone, that day is returned too.
  private func dueDays(at now: Moment, for reminder: Reminder, in diary: Diary) -> [LocalDate] {
    let dayInOldZone = Moment(unixSeconds: now.unixSeconds, utcOffset: utcOffset ?? now.utcOffset)
      .date
    var days = dayInOldZone < now.date ? [dayInOldZone] : []
    if hasCome(reminder, by: now) { days.append(now.date) }
    return days.filter { day in
      !wasGiven(reminder, on: day) && reminder.falls(on: day, in: diary)
        && !reminder.isAnswered(on: day...now.date, in: diary)
    }
  }

  private mutating func wait(until: Int, at now: Moment, day: LocalDate) -> Step? {
    guard now.unixSeconds >= until else {
      // If the clock has been set back, the wait is still no longer than an hour.
      notice = .putOff(day: day, untilUnixSeconds: min(until, now.unixSeconds + Self.putOffSeconds))
      return nil
    }
    let isSameDay = Moment(unixSeconds: until, utcOffset: now.utcOffset).date == now.date
    notice = isSameDay ? .showing(day: day, since: now.date) : nil
    return isSameDay ? .show : nil
  }

  private func hasCome(_ reminder: Reminder, by now: Moment) -> Bool {
    now.time.map { $0 >= reminder.time } ?? false
  }

  /// A reminder that the user has moved to a later time of the day is given again.
  private func wasGiven(_ reminder: Reminder, on day: LocalDate) -> Bool {
    given.contains { $0.date == day && hasCome(reminder, by: $0) }
  }

  private mutating func remember(_ reminder: Reminder, on day: LocalDate) {
    let others = given.filter { $0.date != day }
    given = (others + [Moment(date: day, time: reminder.time)]).suffix(Self.mostRemembered)
  }
}
