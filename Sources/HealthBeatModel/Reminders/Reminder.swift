/// A wish to be reminded at a time of day, by the clock on the wall.
package struct Reminder: Hashable, Sendable {
  package enum Schedule: Hashable, Sendable {
    /// On these days of the week, from 1 for Monday to 7 for Sunday.
    case weighIn(weekdays: Set<Int>)
    /// Every so many days, counted from the last dose of a medicine.
    case dose(medicine: String, everyDays: Int)
  }

  package static let allWeekdays = Set(1...7)
  package static let daysBetweenDoses = 1...365

  package var time: LocalTime
  package var schedule: Schedule

  /// The time's seconds are dropped.
  package init(_ schedule: Schedule, at time: LocalTime) {
    self.schedule = schedule
    self.time = LocalTime(hour: time.hour, minute: time.minute) ?? time
  }

  /// Nil for a reminder to weigh in.
  package var medicine: String? {
    if case .dose(let medicine, _) = schedule { medicine } else { nil }
  }

  /// Whether this is one of the reminder's days.
  ///
  /// A dose that is not logged on its day is not asked for on the days after. It may have been
  /// taken all the same, and a reminder must not lead anyone to take it twice.
  package func falls(on day: LocalDate, in diary: Diary) -> Bool {
    switch schedule {
    case .weighIn(let weekdays): return weekdays.contains(day.weekday)
    case .dose(let medicine, let interval):
      guard let last = diary.records.lastDayOfDose(of: medicine), last < day else { return false }
      return (day - last).isMultiple(of: interval)
    }
  }

  /// Whether the diary has, for one of these days, what the reminder asks for.
  package func isAnswered(on days: ClosedRange<LocalDate>, in diary: Diary) -> Bool {
    guard let medicine else { return !diary.history[days].isEmpty }
    return diary.records.lastDayOfDose(of: medicine).map { $0 >= days.lowerBound } ?? false
  }
}

extension Records {
  /// The medicines of which a dose has been logged, as they were last spelled. The one that was
  /// taken last comes first.
  package var medicines: [String] {
    var seen = Set<String>()
    let labels = events.reversed().filter { $0.value.kind == .dose }.map(\.value.label)
    return labels.filter { seen.insert($0.lowercased()).inserted }
  }

  /// The doses of a medicine, whatever the case of its name, oldest first.
  package func doses(of medicine: String) -> [DiaryEvent] {
    let name = medicine.lowercased()
    return events.map(\.value).filter { $0.kind == .dose && $0.label.lowercased() == name }
  }

  /// A dose that spans several days counts by its last one.
  fileprivate func lastDayOfDose(of medicine: String) -> LocalDate? {
    doses(of: medicine).map { $0.until ?? $0.date }.max()
  }
}
