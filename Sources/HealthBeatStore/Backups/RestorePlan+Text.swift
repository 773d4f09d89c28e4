import HealthBeatModel
import Platform

// What the window and the command say before a restore.
extension RestorePlan {
  package var sections: [(title: String, entries: [Entry])] {
    [
      (
        trn("{count} entry will be removed:", "{count} entries will be removed:", removed.count),
        removed
      ),
      (
        trn(
          "{count} entry will be changed to:", "{count} entries will be changed to:", changed.count),
        changed.map(\.restored)
      ),
      (
        trn(
          "{count} entry will be brought back:", "{count} entries will be brought back:",
          broughtBack.count), broughtBack
      ),
    ].filter { !$0.1.isEmpty }
  }

  package var remarks: [String] {
    let names = settings.map(\.key.title).joined(separator: ", ")
    return (settings.isEmpty ? [] : [tr("These settings will be changed: {names}.", names)])
      + (isSynced ? [tr("The same will happen on every synced device.")] : [])
  }
}

extension Settings.Key {
  fileprivate var title: String {
    switch self {
    case .unit: tr("Unit")
    case .height: tr("Height")
    case .goal: tr("Goal")
    case .goalDate: tr("Target date")
    case .trend: tr("Trend")
    }
  }
}
