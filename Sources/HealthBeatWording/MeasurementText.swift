import HealthBeatModel
import Platform

extension MeasurementKind {
  /// The kind's name for a person. That of the user's own kind is their text.
  package var title: String {
    guard !isOwn else { return name }
    return switch name {
    case "waist": tr("Waist")
    case "hips": tr("Hips")
    case "chest": tr("Chest")
    case "neck": tr("Neck")
    case "upper-arm": tr("Upper Arm")
    case "thigh": tr("Thigh")
    case "calf": tr("Calf")
    case "length": trc("of a body", "Length")
    case "muscle-mass": tr("Muscle Mass")
    case "bone-mass": tr("Bone Mass")
    case "water": tr("Body Water")
    case "skeletal-muscle": tr("Skeletal Muscle")
    case "visceral-fat": tr("Visceral Fat")
    case "pulse": tr("Pulse")
    default: name
    }
  }
}

extension MeasurementUnit {
  /// The unit as it stands beside a field or an axis. It is empty for a plain number.
  package var text: String {
    switch self {
    case .level: ""
    case .beatsPerMinute: trc("beats per minute", "bpm")
    default: symbol
    }
  }

  /// A number with this unit, such as `90 cm` or `55%`.
  package func text(of number: String) -> String {
    if self == .percent { return tr("{number}%", number) }
    return text.isEmpty ? number : "\(number) \(text)"
  }
}

extension Measurement {
  /// The value as it was typed, without its unit.
  package var number: String {
    decimalText(thousandths: thousandths, mark: Conventions.current.decimalMark)
  }

  /// The value as it was typed, such as `90.5 cm`.
  package var text: String { unit.text(of: number) }
}
