import HealthBeatModel
import Platform

/// What one round of sync did.
package struct SyncRound: Equatable, Sendable {
  package var effect = MergeEffect()
  /// The snapshot that was taken first, because the round joined another diary or removed many
  /// entries.
  package var snapshot: Snapshot?
  /// Whether one of this device's files was written.
  package var hasSent = false
  package var warnings: [SyncWarning] = []

  /// A round that did nothing.
  package static let idle = SyncRound()

  /// Whether the round removed so many entries that the user is told, and offered a way back.
  package var removedMany: Bool { effect.removesMany }
}

extension MergeEffect {
  /// Whether the merge removes more than a few things. The records of one moment count as one, as
  /// they were logged together.
  var removesMany: Bool {
    let moments = recordsRemovedSeparately.map(\.content.moment)
    return removed.count + Set(moments).count > 3
  }
}

/// Why a file in the sync folder was not merged. The round goes on without it.
package enum SyncWarning: Equatable, Sendable {
  /// It is half-written or damaged.
  case damaged(path: String)
  case newerVersion(path: String)
  case unreadable(FileError)
  /// Nextcloud has not downloaded it.
  case placeholder(path: String)
  /// It has a new device's records, and that device's file of weigh-ins has not arrived.
  case unaccompanied(path: String)
  /// Its weights seem to be another person's. It is merged only if the user accepts it.
  case heldBack(path: String, deviceName: String)

  /// The name of the device whose file is held back. Nil for any other warning.
  package var heldBackDeviceName: String? {
    if case .heldBack(_, let name) = self { name } else { nil }
  }
}

/// Another device that uses the sync folder.
package struct OtherDevice: Equatable, Sendable {
  let id: Int64
  /// Its host name, as it gave it.
  package let name: String
  /// When it last wrote its file.
  package let lastChange: Moment
}

/// How sync stands on this computer.
package struct SyncStatus: Sendable {
  /// Nil if sync is off.
  package let folder: String?
  /// The folder with this diary's sync files. Nil if sync is off, or the person is kept out of it.
  package let ownFolder: String?
  /// When a round last went through.
  package var lastSync: Moment?
  /// Why the last round failed, if it did.
  package var failure: (any Error)?
  package var warnings: [SyncWarning] = []
  /// The devices that the last round saw.
  package var otherDevices: [OtherDevice] = []

  /// The names of the devices whose files are held back as another person's.
  package var heldBackDeviceNames: [String] {
    warnings.compactMap(\.heldBackDeviceName).without([])
  }
}

/// Returns the local moment of a time from a file, which could be anything.
func localMoment(unixSeconds: Int) -> Moment {
  let secondsUntilYear9892 = 250_000_000_000
  return Zone.local.moment(unixSeconds: unixSeconds.clamped(to: 0...secondsUntilYear9892))
}
