import HealthBeatModel
import Platform

extension PersonKind {
  package var title: String {
    switch self {
    case .adult: tr("Adult")
    case .child: tr("Child")
    case .pet: tr("Pet")
    }
  }
}

extension AvatarColour {
  package var title: String {
    switch self {
    case .blue: tr("Blue")
    case .orange: tr("Orange")
    case .green: tr("Green")
    case .purple: tr("Purple")
    case .red: tr("Red")
    case .teal: tr("Teal")
    case .yellow: tr("Yellow")
    case .brown: tr("Brown")
    }
  }
}
