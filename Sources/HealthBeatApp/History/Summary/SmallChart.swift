import GTKSupport
import HealthBeatChart
import HealthBeatModel
import HealthBeatWording
import Platform

/// What the summary's chart shows: the trend over the latest weeks, and the weigh-ins around it.
struct SmallChartData: Equatable {
  private static let mostDays = 90
  /// The chart spans at least this share of the weight, so that a steady trend looks steady.
  private static let leastSpanShare = 0.02

  /// Each point has x from 0 to 1 along the days, and y from 0 at the top to 1 at the bottom.
  let line: [Point]
  /// Empty in calm mode.
  let dots: [Point]
  let firstDayText: String
  let lastDayText: String

  /// Returns nil until the diary has a trend of two days or more within the chart's weeks.
  init?(_ diary: Diary, today: LocalDate) {
    let allDays = diary.trend.days
    guard diary.trend.hasEnoughDays, let last = allDays.last?.date else { return nil }
    var start = allDays.partitionPoint { $0.date >= last - Self.mostDays }
    start = (start..<allDays.count).last(where: diary.trend.hasBreak(before:)) ?? start
    let days = allDays[start...]
    guard let first = days.first?.date, first < last else { return nil }

    let readings = diary.settings.calmMode.showsReadings ? days.filter(\.isTrusted) : []
    let values = days.map(\.smoothedKilograms) + readings.map(\.kilograms)
    guard let lowest = values.min(), let highest = values.max() else { return nil }
    let middle = (lowest + highest) / 2
    let span = max(highest - lowest, Self.leastSpanShare * middle)
    func point(_ date: LocalDate, _ kilograms: Double) -> Point {
      Point(x: Double(date - first) / Double(last - first), y: 0.5 - (kilograms - middle) / span)
    }
    line = days.map { point($0.date, $0.smoothedKilograms) }
    dots = readings.map { point($0.date, $0.kilograms) }
    firstDayText = first.text(omittingYear: today.year)
    lastDayText = last.text(today: today)
  }
}

/// The summary's chart, over its first and last day. It has no axis, as the Graph tab has the detail.
@MainActor
final class SmallChart: Owner {
  private static let height = 64.0
  /// The room around the points, which the dot at the line's end needs.
  private static let inset = 5.0
  private static let lineWidth = 2.5
  private static let weighInRadius = 1.3

  let lifetime = Lifetime()
  let box: Box
  private let area = DrawingArea()
  private let firstDayLabel = Label(styles: "caption", "faint")
  private let lastDayLabel = Label(styles: "caption", "faint", alignment: .end)
  private var data: SmallChartData?

  init() {
    firstDayLabel.ellipsize()
    lastDayLabel.ellipsize()
    let days = Box(row: [firstDayLabel, lastDayLabel], spacing: 6)
    days.keepLeftToRight()
    box = Box(column: [area, days], spacing: 2)
    area.setContentSize(height: Self.height)
    area.onDraw(owner: self) { chart, cairo in chart.draw(on: Canvas(borrowing: cairo)) }
    Appearance.onChange(owner: self) { $0.area.redraw() }
  }

  /// Nil hides the chart.
  func show(_ newData: SmallChartData?) {
    box.isVisible = newData != nil
    guard let newData, newData != data else { return }
    data = newData
    firstDayLabel.text = newData.firstDayText
    lastDayLabel.text = newData.lastDayText
    area.setAccessibleName(tr("The trend since {date}", newData.firstDayText))
    area.redraw()
  }

  private func draw(on canvas: Canvas) {
    guard let data else { return }
    let width = area.width - 2 * Self.inset
    let height = area.height - 2 * Self.inset
    func place(_ point: Point) -> Point {
      Point(x: Self.inset + point.x * width, y: Self.inset + point.y * height)
    }
    let line = data.line.map(place)
    guard let first = line.first, let last = line.last else { return }
    let accent = Palette(of: area).accent
    let foot = [Point(x: last.x, y: area.height), Point(x: first.x, y: area.height)]
    canvas.fill(polygons: [line + foot], with: accent.opacity(0.1))
    canvas.fill(
      circlesAt: data.dots.map(place), radius: Self.weighInRadius, with: accent.opacity(0.45))
    canvas.stroke(line, with: accent, width: Self.lineWidth)
    canvas.fill(circlesAt: [last], radius: Self.inset - 1, with: accent)
  }
}
