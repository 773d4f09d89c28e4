import HealthBeatModel
import HealthBeatWording
import Platform

extension Ruling {
  /// Upright lines on day, month or year boundaries, labelled along the foot of the page.
  static func time(
    in projection: Projection, page: Size, today: LocalDate, measuring: some TextMeasuring
  ) -> Ruling {
    let pixelsADay = projection.plot.width / projection.days.length
    let step =
      TimeStep.all.first {
        let widest = Label($0.text(for: TimeStep.sampleDate), style: .small, measuring: measuring)
        return $0.days * pixelsADay >= max(widest.frame.width + 14, 52)
      } ?? .months(1200)
    let dates = step.boundaries(around: projection.day(atX: 0)...projection.day(atX: page.width))
    var ruling = Ruling(
      strong: dates.map { projection.x(ofDay: Double($0.dayNumber)) }, divisions: step.divisions)
    let shown = zip(dates, ruling.strong).filter { $0.1 >= 0 && $0.1 < page.width }
    // The first label names its year, unless that is this year or another label gives it away.
    var needsYear = !shown.contains { step.namesYear($0.0) } && shown.first?.0.year != today.year
    for (date, x) in shown {
      var label = Label(
        step.text(for: date, withYear: needsYear),
        style: step.namesYear(date) && step.days < 365 ? .smallStrong : .small, measuring: measuring
      )
      label = label.at(x: x + 2, y: page.height - label.frame.height - 5)
      needsYear = false
      if label.frame.maxX <= page.width, ruling.labels.last?.frame.overlaps(label.frame) != true {
        ruling.labels.append(label)
      }
    }
    return ruling
  }
}

/// The time between two strong lines.
private enum TimeStep {
  case days(Int)
  case months(Int)

  static let all: [TimeStep] =
    [1, 2, 7].map(days) + [1, 2, 3, 6, 12, 24, 60, 120, 240, 600].map(months)
  static let sampleDate = LocalDate(dayNumber: 20_724)  // 28 September, as wide as dates get.

  var days: Double {
    switch self {
    case .days(let count): Double(count)
    case .months(let count): Double(count) * 30.44
    }
  }

  var divisions: [Int] {
    switch self {
    case .days(1), .days(2): [2, 3, 4, 6, 8, 12, 24]
    case .days: [7, 14]
    case .months(let count): (1...12).filter { 4 * count % $0 == 0 }
    }
  }

  /// The boundaries within a period, and one beyond each end.
  func boundaries(around period: ClosedRange<Double>) -> [LocalDate] {
    let (first, last) = (Int(period.lowerBound.rounded(.down)), Int(period.upperBound.rounded(.up)))
    func multiples(of step: Int, from: Int, to: Int, offset: Int = 0) -> StrideTo<Int> {
      stride(from: from - ((from - offset) % step + step) % step, to: to + step + 1, by: step)
    }
    switch self {
    case .days(let count):
      let weekStart = Conventions.current.firstWeekday + 3  // Day 4 was a Monday.
      return multiples(of: count, from: first, to: last, offset: weekStart).map(LocalDate.init)
    case .months(let count):
      let (from, to) = (LocalDate(dayNumber: first), LocalDate(dayNumber: last))
      return multiples(of: count, from: from.calendarMonth.index, to: to.calendarMonth.index)
        .map { CalendarMonth(year: 0, month: $0 + 1).firstDay }
    }
  }

  func namesYear(_ date: LocalDate) -> Bool {
    if case .months = self { date.month == 1 } else { false }
  }

  func text(for date: LocalDate, withYear: Bool = false) -> String {
    guard case .months(let count) = self else { return withYear ? date.text : date.dayAndMonthText }
    if count >= 12 || date.month == 1 { return String(date.year) }
    return withYear ? date.calendarMonth.shortText : date.calendarMonth.shortName
  }
}
