import Glibc
import HealthBeatChart

/// The outline of a circle that wobbles like jelly and then comes to rest. The wobble is the sum of a
/// few standing waves around the rim, which die away together.
enum WobblingCircle {
  private struct Wave {
    /// The number of bulges around the rim. With 0, the whole circle swells and shrinks.
    let lobes: Double
    /// The height of a bulge, as a fraction of the radius.
    let amplitude: Double
    let hertz: Double
    /// Turns the bulges around the rim, in radians.
    let phase: Double
  }

  /// How long the wobble lasts.
  static let seconds = 0.9

  private static let pointCount = 96
  private static let decayPerSecond = 3.6
  private static let waves = [
    Wave(lobes: 0, amplitude: -0.5, hertz: 2.2, phase: 0),
    Wave(lobes: 2, amplitude: 0.22, hertz: 3.3, phase: 0),
    Wave(lobes: 3, amplitude: 0.11, hertz: 4.6, phase: 0.6),
    Wave(lobes: 5, amplitude: 0.04, hertz: 6.5, phase: 1.9),
  ]

  /// Returns the outline at `time` seconds after the wobble began.
  static func outline(around centre: Point, radius: Double, at time: Double) -> [Point] {
    // Exponential decay alone would never reach 0, so it is also tapered off towards the end.
    let taper = max(0, 1 - pow(time / seconds, 3))
    let strength = exp(-decayPerSecond * time) * taper
    return (0..<pointCount).map { index in
      let angle = Double(index) / Double(pointCount) * 2 * .pi
      var distance = radius
      for wave in waves {
        let height = radius * wave.amplitude * strength * cos(2 * .pi * wave.hertz * time)
        distance += height * cos(wave.lobes * angle + wave.phase)
      }
      return Point(x: centre.x + distance * cos(angle), y: centre.y + distance * sin(angle))
    }
  }
}
