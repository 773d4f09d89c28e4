import Glibc
import HealthBeatChart

/// A round outline whose rim is a ring of springs. Its motion is the sum of a few standing waves,
/// each a damped spring of its own.
enum Jelly {
  static let seconds = 0.9

  /// The outline at a time since it appeared. From `seconds` on it is a circle at rest.
  static func outline(around centre: Point, radius: Double, at time: Double) -> [Point] {
    let waves: [(lobes: Double, size: Double, hertz: Double, turn: Double)] = [
      (0, -0.5, 2.2, 0), (2, 0.22, 3.3, 0), (3, 0.11, 4.6, 0.6), (5, 0.04, 6.5, 1.9),
    ]
    let life = time < seconds ? exp(-3.6 * time) * (1 - pow(time / seconds, 3)) : 0
    return (0..<96).map { index in
      let angle = Double(index) / 96 * 2 * .pi
      let swell = waves.reduce(1) {
        $0 + $1.size * life * cos(2 * .pi * $1.hertz * time) * cos($1.lobes * angle + $1.turn)
      }
      return Point(
        x: centre.x + radius * swell * cos(angle), y: centre.y + radius * swell * sin(angle))
    }
  }
}
