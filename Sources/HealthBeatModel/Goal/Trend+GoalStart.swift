// Where a goal's progress counts from.
extension Trend {
  /// A start is suggested only if the trend has since moved towards the goal by at least this share
  /// of the body's weight.
  private static let leastProgressShare = 0.015
  /// The search backwards for a start stops at a day on which the trend was nearer the goal than it
  /// is now, by this share of the body's weight.
  private static let setbackShare = 0.03
  /// Days whose trend is within this share of the peak's are as good a start as the peak.
  private static let peakShare = 0.002
  /// The search gives up after going back this many days without finding progress, because anything
  /// earlier was a separate effort.
  private static let longestLevelDays = 365

  /// The weight to count from for a goal that starts on `date`. It is the
  /// smoothed trend on that day or, within a long gap between weigh-ins, at the nearer end of the
  /// gap. Returns nil if there is no recent weigh-in yet, so that the next one becomes the start.
  package func startKilograms(on date: LocalDate) -> Double? {
    guard let first = days.first else { return nil }
    guard date > first.date, let index = index(asOf: date) else {
      // The first weigh-in itself is used for a baby, whose birth weight smoothing would distort,
      // and in a diary that is too new to have a reliable trend.
      let isTrendReliable =
        first.kilograms >= Weight.smallBodyKilograms && days.contains { $0.weeklyRate != nil }
      return isTrendReliable ? first.smoothedKilograms : first.kilograms
    }
    if let known = smoothedKilograms(on: date) { return known }
    let before = days[index]
    guard index + 1 < days.count else { return isStale(on: date) ? nil : before.trendKilograms }
    let after = days[index + 1]
    return (date - before.date <= after.date - date ? before : after).smoothedKilograms
  }

  /// The day on which the present move towards a goal began: the trend's peak before a loss, or
  /// its trough before a gain. Returns nil if the history shows no such move.
  package func suggestedStart(for goal: Goal, today: LocalDate) -> LocalDate? {
    guard hasEnoughDays, !isStale(on: today), let latestIndex = index(asOf: today) else {
      return nil
    }
    let latest = days[latestIndex]
    let distance = goal.distance(from: latest.trendKilograms)
    guard distance != 0 else { return nil }
    /// How much further from the goal the trend was on a day, as a share of the present weight.
    func shareBehind(_ day: Day) -> Double {
      (day.smoothedKilograms / latest.trendKilograms - 1) * (distance < 0 ? 1 : -1)
    }

    var peakIndex = latestIndex
    for index in (0..<latestIndex).reversed() {
      let day = days[index]
      let hasProgress = shareBehind(days[peakIndex]) >= Self.leastProgressShare
      guard days[index + 1].date - day.date <= AdaptiveFilter.restartGapDays,
        shareBehind(day) > -Self.setbackShare,
        hasProgress || latest.date - day.date <= Self.longestLevelDays
      else { break }
      if shareBehind(day) > shareBehind(days[peakIndex]) { peakIndex = index }
    }
    let peak = shareBehind(days[peakIndex])
    guard peak >= Self.leastProgressShare else { return nil }
    // After a long level stretch at the peak, the move began at the end of it.
    let peakDate = days[peakIndex].date
    let lastAtPeak = days[peakIndex...latestIndex].last { shareBehind($0) >= peak - Self.peakShare }
    guard let lastAtPeak, lastAtPeak.date - peakDate > Self.longestGap else { return peakDate }
    return lastAtPeak.date
  }
}
