import HealthBeatModel
import HealthBeatStore
import HealthBeatWording
import Platform

// What the window and the commands say about snapshots, restoring and recovering.

extension Snapshot.Reason {
  package var text: String {
    switch self {
    case .daily: trc("snapshot", "Daily")
    case .imported: tr("After an import")
    case .import: tr("Before an import")
    case .restore: tr("Before a restore")
    case .migration: tr("Before an upgrade")
    case .sync: tr("Before a sync")
    }
  }
}

/// Says that a diary or a backup has records beside its entries.
package func alsoHoldsText(recordCount: Int) -> String {
  trn(
    "It also holds {count} measurement or event.", "It also holds {count} measurements and events.",
    recordCount)
}

extension RestorePlan {
  /// Names an automatic backup by its date, and any other by its file.
  package var backupName: String {
    snapshot.map { tr("Backup of {date}", $0.moment.text) } ?? Files.name(of: path)
  }

  /// The command's titles, which a list follows.
  package var entryTitles: ChangeTitles {
    ChangeTitles(
      removed: trn(
        "{count} entry will be removed:", "{count} entries will be removed:", entries.removed.count),
      changed: trn(
        "{count} entry will be changed to:", "{count} entries will be changed to:",
        entries.changed.count),
      added: trn(
        "{count} entry will be brought back:", "{count} entries will be brought back:",
        entries.added.count))
  }

  /// Nil unless the backup is from before there were records, and the diary has some.
  package var keptRecordsRemark: String? {
    guard leavesRecordsAlone else { return nil }
    return tr(
      "This backup is from a version of Health Beat that had no measurements or events, so yours stay as they are."
    )
  }

  /// The sentences that follow the lists of entries.
  package var remarks: [String] {
    var remarks = [keptRecordsRemark].compactMap { $0 }
    if !settings.isEmpty {
      let names = settings.map(\.key.title).joined(separator: ", ")
      remarks.append(tr("These settings will be changed: {names}.", names))
    }
    if isSynced { remarks.append(tr("The same will happen on every synced device.")) }
    return remarks
  }
}

extension RecoveryReport {
  package var headline: String {
    trn(
      "The recovered diary has {count} entry.", "The recovered diary has {count} entries.",
      entryCount)
  }

  /// Sentences that say what may be missing, and where the entries came from.
  package var details: [String] {
    var lines = recordCount > 0 ? [alsoHoldsText(recordCount: recordCount)] : []
    lines += completenessLines
    if let snapshot {
      lines.append(tr("It includes the backup of {date}.", snapshot.moment.text))
    }
    for damaged in snapshotsPassedOver {
      lines.append(
        tr("The backup of {date} is damaged too, and was passed over.", damaged.moment.text))
    }
    if let damagedFilePath {
      lines.append(tr("The damaged file is kept as “{file}”.", damagedFilePath))
    }
    return lines
  }

  private var completenessLines: [String] {
    if isWhole { return [tr("Nothing was lost.")] }
    var lines: [String] = []
    if unreadableCount > 0 {
      lines.append(
        trn(
          "{count} damaged part could not be read or replaced.",
          "{count} damaged parts could not be read or replaced.", unreadableCount))
    }
    if let wholeUntil {
      lines.append(
        tr("It is known to be whole up to {date}. Check the weigh-ins since then.", wholeUntil.text)
      )
    } else {
      lines.append(
        tr("Weigh-ins of any date may be missing. If you have a backup, compare with it."))
    }
    return lines
  }
}
