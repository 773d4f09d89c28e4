import HealthBeatStore
import Platform

extension DiaryFiles {
  /// Whether a change to this file in the diary's folder can change what the diary or its sync
  /// settings say. Journals, locks and snapshots cannot.
  package func needsRereading(afterChangeTo fileName: String) -> Bool {
    [diary, deviceSettings].map(Files.name(of:)).contains(fileName)
  }
}
