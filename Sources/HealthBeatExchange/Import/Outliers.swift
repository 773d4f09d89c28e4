import HealthBeatModel

/// Finds readings that are far from their neighbours in time: a slip, a child, a second person.
///
/// Readings are strung into tracks, each continuing the one that it is nearest to. A reading is
/// unusual when two of its neighbours disagree with it and belong to a longer track. A median
/// would not do: where two people take turns, it flags both or neither.
struct Outliers {
  private struct Point {
    let day: Int
    let kilograms: Double
    /// None for the diary's entries.
    let index: Int?
    var track = 0

    init(_ weighIn: WeighIn, index: Int?) {
      (day, kilograms, self.index) = (
        weighIn.moment.date.dayNumber, weighIn.weight.kilograms, index
      )
    }

    func ratio(to other: Point) -> Double {
      max(kilograms, other.kilograms) / min(kilograms, other.kilograms)
    }

    /// Within 10%, and 0.2% more for each day between them, up to double.
    func agrees(with other: Point) -> Bool {
      ratio(to: other) <= min(2, 1.1 + 0.002 * Double(abs(day - other.day)))
    }
  }

  private static let neighbours = 6
  private static let openTracks = 8

  /// Of the unusual ones among the new weigh-ins, in order.
  let indices: [Int]

  /// `weighIns` are in order of time.
  init(among weighIns: [WeighIn], beside history: History) {
    var points: [Point] = []
    var entries = history[...]
    for (index, weighIn) in weighIns.enumerated() {
      while let entry = entries.first, entry.moment.sortKey <= weighIn.moment.sortKey {
        points.append(Point(entries.removeFirst().weighIn, index: nil))
      }
      points.append(Point(weighIn, index: index))
    }
    points += entries.prefix(Self.neighbours).map { Point($0.weighIn, index: nil) }
    let lengths = Self.stringIntoTracks(&points)
    indices = points.indices.compactMap { place in
      let point = points[place]
      let around = points[
        max(0, place - Self.neighbours)..<min(points.count, place + Self.neighbours + 1)]
      let against = around.count {
        (lengths[$0.track], point.track) > (lengths[point.track], $0.track)
          && !$0.agrees(with: point)
      }
      return against >= 2 ? point.index : nil
    }
  }

  /// Returns each track's length.
  private static func stringIntoTracks(_ points: inout [Point]) -> [Int] {
    var (lengths, ends) = ([Int](), [Point]())
    for place in points.indices {
      let point = points[place]
      // Recent, then close, then long: a stray reading must not steal its neighbours.
      func rank(_ end: Point) -> (Int, Int, Int) {
        (point.day - end.day > 30 ? 1 : 0, end.ratio(to: point) > 1.05 ? 1 : 0, -lengths[end.track])
      }
      let match = ends.indices.filter { ends[$0].agrees(with: point) }
        .min { rank(ends[$0]) < rank(ends[$1]) }
      points[place].track = match.map { ends[$0].track } ?? lengths.count
      if let match { ends.remove(at: match) } else { lengths.append(0) }
      lengths[points[place].track] += 1
      ends.append(points[place])
      if ends.count > openTracks { ends.removeFirst() }
    }
    return lengths
  }
}
