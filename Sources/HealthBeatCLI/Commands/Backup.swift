import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var backup: Command {
    Command(
      name: "backup", operands: "FILE", operandCount: 1...1,
      summary: tr("Copy the diary to a file"), example: "backup ~/weight.sqlite"
    ) { arguments, operations in
      let path = arguments.operands[0]
      let count = try operations.backups.backUp(to: path)
      try Terminal.print(
        trn(
          "Backed up {count} entry to “{file}”.", "Backed up {count} entries to “{file}”.", count,
          path))
    }
  }
}
