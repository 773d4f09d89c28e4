import HealthBeatModel

extension Reminder {
  private static let usualTime = LocalTime(hour: 8, minute: 0)
  private static let usualDaysBetweenDoses = 7

  /// What a reminder is when it is first switched on: every morning for weigh-ins, and the time and
  /// the spacing of the last doses for a medicine.
  static func suggested(for medicine: String?, in diary: Diary) -> Reminder {
    let doses = medicine.map(diary.records.doses(of:)) ?? []
    guard let time = doses.last?.moment.time ?? usualTime else {
      preconditionFailure("The usual time is not a time")
    }
    guard let medicine else { return Reminder(.weighIn(weekdays: allWeekdays), at: time) }
    let lastDays = Set(doses.map(\.date)).sorted().suffix(2).map(\.dayNumber)
    let gap = lastDays.count == 2 ? lastDays[1] - lastDays[0] : usualDaysBetweenDoses
    let days = daysBetweenDoses.contains(gap) ? gap : usualDaysBetweenDoses
    return Reminder(.dose(medicine: medicine, everyDays: days), at: time)
  }
}
