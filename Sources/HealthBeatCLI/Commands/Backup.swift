import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var backup: Command {
    Command(
      name: "backup", operands: "FILE", operandCount: 1...1,
      summary: tr("Copy the diary to a file"), example: "backup ~/weight.sqlite"
    ) { arguments, operations in
      let file = arguments.operands[0]
      try Terminal.print(
        trn(
          "Backed up {count} entry to “{file}”.", "Backed up {count} entries to “{file}”.",
          try operations.backups.backUp(to: file), file))
    }
  }
}

extension DiaryOperations {
  /// Runs a command, and then tells of a snapshot that failed without stopping it.
  func warningOfFailedBackup(_ body: (DiaryOperations) throws -> Void) rethrows {
    defer { backups.backupFailure.map(Terminal.warn) }
    try body(self)
  }
}
