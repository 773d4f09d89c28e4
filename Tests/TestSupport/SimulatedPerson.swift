import Glibc
import HealthBeatModel

/// A made-up person on a scale: a true weight, plus water that mostly passes in a day, plus the
/// scale's error. The same seed gives the same readings.
package struct SimulatedPerson {
  private static let waterKept = 0.3
  /// Standard deviations, as a share of the body's weight: 0.42 kg and 0.17 kg at 80 kg.
  private static let dailyWater = 0.0053
  private static let scaleError = 0.0022

  private var random: SeededGenerator
  private var water = 0.0

  package init(seed: UInt64) { random = SeededGenerator(seed: seed) }

  /// One reading a day, to a tenth of a kilogram. `trueWeight` is given the day, counted from 0.
  package mutating func readings(days: Int, trueWeight: (Int) -> Double) -> [Double?] {
    (0..<days).map { day in
      let kilograms = trueWeight(day)
      water = Self.waterKept * water + kilograms * Self.dailyWater * normal()
      let reading = kilograms + water + kilograms * Self.scaleError * normal()
      return (reading * 10).rounded() / 10
    }
  }

  /// A draw from the standard normal distribution, by the Box–Muller method.
  private mutating func normal() -> Double {
    let radius = (-2 * log(1 - Double.random(in: 0..<1, using: &random))).squareRoot()
    return radius * cos(2 * .pi * Double.random(in: 0..<1, using: &random))
  }
}
