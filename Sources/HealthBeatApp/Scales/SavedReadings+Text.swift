import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

extension [SavedReading] {
  /// Says that these readings, which came together, have been saved.
  func savedText(naming isNamed: Bool, withFigure: Bool) -> String {
    guard count == 1, let reading = first else {
      return trn(
        "Saved {count} weigh-in from the scale", "Saved {count} weigh-ins from the scale", count)
    }
    let weight = reading.weighIn.weight.text(in: reading.unit)
    return switch (withFigure, isNamed) {
    case (true, true): tr("Saved {weight} for {name}", weight, reading.person.label)
    case (true, false): tr("Saved {weight}", weight)
    case (false, true): tr("Weigh-in saved for {name}", reading.person.label)
    case (false, false): tr("Weigh-in saved")
    }
  }
}
