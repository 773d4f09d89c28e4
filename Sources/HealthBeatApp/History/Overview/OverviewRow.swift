import GTKSupport
import HealthBeatChart
import HealthBeatModel
import HealthBeatWording
import Platform

/// Keeps the columns of the overview's rows in line.
@MainActor
struct OverviewColumns {
  let title = WidthGroup()
  let average = WidthGroup()
  let change = WidthGroup()
}

/// A year or a month in the overview: its name, its average and its change. A month's change is also a
/// bar, and a year has a small column for each of its months. Gain and loss have the same colour.
@MainActor
final class OverviewRow: Owner {
  private static let barHeight = 8.0
  private static let axisOpacity = 0.25
  /// The most room that a month has in its year's row.
  private static let widestColumn = 14.0

  let lifetime = Lifetime()
  let button: Button
  private(set) var period: Overview.Period?

  private let arrow = DisclosureArrow()
  private let titleLabel = Label(styles: "numeric")
  private let averageLabel = Label(styles: "numeric", alignment: .end)
  private let changeLabel = Label(styles: "numeric", alignment: .end)
  private let bar = DrawingArea()
  private let isYear: Bool

  init(isYear: Bool, columns: OverviewColumns) {
    self.isYear = isYear
    let title = Box(spacing: 4)
    title.setChildren([arrow, titleLabel])
    // A month keeps the arrow's room, so that its name stands under its year.
    arrow.opacity = isYear ? 1 : 0
    titleLabel.ellipsize()
    bar.expandsHorizontally = true
    bar.setReachable(false)
    columns.title.add(title)
    columns.average.add(averageLabel)
    columns.change.add(changeLabel)
    let line = Box(spacing: 12)
    line.setChildren([title, averageLabel, bar, changeLabel])
    button = Button(child: line)
    button.setStyle("flat")
    button.setStyle("year", isYear)
    Appearance.onChange(owner: self) { $0.bar.redraw() }
    bar.onDraw(owner: self) { row, cairo in row.draw(on: Canvas(borrowing: cairo)) }
  }

  /// With nil the row is hidden.
  func show(_ newPeriod: Overview.Period?) {
    button.isVisible = newPeriod != nil
    guard newPeriod != period else { return }
    period = newPeriod
    guard let period else { return }
    titleLabel.text = period.title
    averageLabel.text = period.figures.average?.text ?? ""
    changeLabel.text = period.figures.changeText ?? "–"
    button.setAccessibleName(period.spokenText)
    bar.redraw()
  }

  func setOpen(_ isOpen: Bool) { arrow.setOpen(isOpen) }

  private func draw(on canvas: Canvas) {
    guard let shares = period?.barShares else { return }
    let palette = Palette(of: bar)
    let shapes = isYear ? columns(for: shares) : sidewaysBar(for: shares[0] ?? 0)
    canvas.fill([shapes.axis], with: palette.ink.opacity(Self.axisOpacity))
    canvas.fill(shapes.bars, with: palette.accent)
  }

  /// A loss goes to the left, and a gain to the right.
  private func sidewaysBar(for share: Double) -> (axis: Rect, bars: [Rect]) {
    let middle = (bar.width / 2).rounded(.down)
    let length = (abs(share) * (middle - 1)).rounded()
    let rect = Rect(
      x: share < 0 ? middle - length : middle + 1, y: ((bar.height - Self.barHeight) / 2).rounded(),
      size: Size(width: length, height: Self.barHeight))
    return (Rect(x: middle, size: Size(width: 1, height: bar.height)), [rect])
  }

  /// A loss goes down, and a gain up.
  private func columns(for shares: [Double?]) -> (axis: Rect, bars: [Rect]) {
    let step = min(Self.widestColumn, (bar.width / Double(shares.count)).rounded(.down))
    let gap = (step / 4).rounded(.up)
    let width = step * Double(shares.count) - gap
    let left = ((bar.width - width) / 2).rounded()
    let middle = (bar.height / 2).rounded(.down)
    let rects = shares.enumerated().compactMap { index, share -> Rect? in
      guard let share else { return nil }
      let length = (abs(share) * (middle - 1)).rounded()
      return Rect(
        x: left + step * Double(index), y: share < 0 ? middle + 1 : middle - length,
        size: Size(width: step - gap, height: length))
    }
    return (Rect(x: left, y: middle, size: Size(width: width, height: 1)), rects)
  }
}
