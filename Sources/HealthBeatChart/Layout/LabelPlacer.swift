import HealthBeatModel

/// Finds a place for each label of a horizontal line. The place is within an area, is clear of the
/// labels placed before, and covers as little of the data as it can.
struct LabelPlacer<Measuring: TextMeasuring> {
  enum Side { case above, below }

  private let gapFromLine = 5.0
  private let gapFromSides = 1.0
  private let gapBetweenLabels = 1.0
  private let lineThickness = 1.0
  /// An obstacle that is this close to a label counts as covered.
  private let obstacleClearance = 3.0
  /// A label is left out if it would have to skip this many label heights to find a place.
  private let mostAttempts = 4

  let area: Rect
  private let measuring: Measuring
  /// Points of the data, which labels should not cover.
  private let obstacles: [Point]
  private var placedFrames: [Rect] = []

  init(area: Rect, measuring: Measuring, obstacles: [Point]) {
    self.area = area
    self.measuring = measuring
    self.obstacles = obstacles
  }

  /// Tries the given sides of a line at both its ends, and then further from the line. Without a
  /// `span`, the line crosses the whole area. Returns nil if there is no room.
  mutating func place(
    _ text: String, besideY y: Double, within span: ClosedRange<Double>? = nil, sides: [Side],
    prefersRight: Bool = false
  ) -> ChartLabel? {
    let room = area.width - 2 * gapFromSides
    let label = ChartLabel(text, style: .smallBold, atMost: room, measuring: measuring)
    let height = label.frame.height
    let leftmost = area.x + gapFromSides
    let allowed = leftmost...max(leftmost, area.maxX - label.frame.width - gapFromSides)
    let left = ((span?.lowerBound ?? area.x) + gapFromSides).clamped(to: allowed)
    let right = ((span?.upperBound ?? area.maxX) - label.frame.width).clamped(to: allowed)
    var ends = prefersRight ? [right, left] : [left, right]
    // A short line may have too little room between its ends, so its label may also go beyond them.
    if let span {
      ends += [span.upperBound, span.lowerBound - label.frame.width].filter(allowed.contains)
    }

    for attempt in 0..<mostAttempts {
      let gap = gapFromLine + Double(attempt) * (height + gapBetweenLabels)
      let tops = sides.map { $0 == .above ? y - gap - height : y + gap + lineThickness }
      let candidates = ends.flatMap { x in tops.map { top in label.placed(x: x, y: top) } }
      let best = candidates.filter(isFree).min {
        obstacleCount(under: $0) < obstacleCount(under: $1)
      }
      if let best {
        placedFrames.append(best.frame)
        return best
      }
    }
    return nil
  }

  private func isFree(_ label: ChartLabel) -> Bool {
    area.contains(label.frame) && !placedFrames.contains(where: label.frame.overlaps)
  }

  private func obstacleCount(under label: ChartLabel) -> Int {
    let frame = label.frame.expanded(by: obstacleClearance)
    return obstacles.count { frame.contains($0) }
  }
}
