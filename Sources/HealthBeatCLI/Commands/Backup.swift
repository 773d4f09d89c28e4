import HealthBeatStore
import Platform

extension Command {
  static var backup: Command {
    Command(
      name: "backup", operands: "FILE", operandCount: 1...1,
      summary: tr("Copy the diary to a file"), example: "backup ~/weight.sqlite"
    ) { arguments, store in
      let file = arguments.operands[0]
      try Terminal.print(
        trn(
          "Backed up {count} entry to “{file}”.", "Backed up {count} entries to “{file}”.",
          try store.backUp(to: file), file))
    }
  }
}

extension Store {
  /// Runs a command, and then tells of a snapshot that failed without stopping it.
  func warningOfFailedBackup(_ body: (Store) throws -> Void) rethrows {
    defer { backupFailure.map(Terminal.warn) }
    try body(self)
  }
}
