import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

extension Command {
  static var recover: Command {
    Command(
      name: "recover", summary: tr("Rebuild a damaged diary from its snapshots and sync files"),
      example: "recover"
    ) { _, operations in
      try Terminal.print(try operations.recovery.recover().lines)
    }
  }
}

extension Recovery {
  var lines: [String] {
    [
      trn(
        "The recovered diary has {count} entry.", "The recovered diary has {count} entries.",
        entryCount),
      snapshot.map { tr("It includes the snapshot of {date}.", $0.moment.text) },
      setAsidePath.map { tr("The damaged file is kept as “{file}”.", $0) },
    ].compactMap { $0 }
  }
}
