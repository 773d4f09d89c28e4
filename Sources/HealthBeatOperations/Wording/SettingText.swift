import HealthBeatModel
import HealthBeatWording
import Platform

extension Settings.Key {
  package var title: String {
    switch self {
    case .unit: tr("Unit")
    case .height: tr("Height")
    case .goal: tr("Goal")
    case .goalDate: tr("Target date")
    case .calm: tr("Calm Mode")
    case .trend: tr("Trend")
    case .name: tr("Name")
    case .personKind: trc("adult, child or pet", "Kind")
    case .avatarColour: tr("Colour")
    }
  }

  /// Returns a stored value of this setting as a person reads it. Nil is a setting with no value.
  package func text(ofStored stored: String?, unit: WeightUnit) -> String {
    var settings = Settings()
    settings[self] = stored
    let text: String? =
      switch self {
      case .unit: settings.unit?.rawValue
      case .height: settings.height?.text
      case .goal:
        settings.goal.map { tr("{goal}, since {date}", $0.text(in: unit), $0.startDate.text) }
      case .goalDate: settings.storedTargetDate?.text
      case .calm: settings.calmMode.title
      case .trend: settings.trendMethod == .classic ? tr("Classic") : tr("Responsive")
      case .name: settings.profile.name?.text
      case .personKind: settings.profile.kind?.title
      case .avatarColour: settings.profile.colour?.title
      }
    return text ?? tr("Not set")
  }
}

extension CalmMode {
  fileprivate var title: String {
    switch self {
    case .off: tr("Off")
    case .trendOnly: tr("On")
    case .directionOnly: tr("Hide All Figures")
    }
  }
}
