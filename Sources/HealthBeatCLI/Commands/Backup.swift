import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var backup: Command {
    Command(
      name: "backup", operands: "FILE", operandCount: 1...1,
      summary: tr("Copy the diary to a file"), example: "backup ~/weight.sqlite",
      options: [
        Option("everyone", help: tr("Take FILE as a folder, and back up each person into it"))
      ],
      isForHousehold: true
    ) { arguments, operations in
      let path = arguments.operands[0]
      guard !arguments.has("everyone") else {
        let people = try operations.household.backUpEveryone(to: path)
        return try Terminal.print(
          trn(
            "Backed up {count} person to “{folder}”.", "Backed up {count} people to “{folder}”.",
            people.count, path))
      }
      try operations.household.requirePresent(operations.personID)
      let count = try operations.backups.backUp(to: path)
      try Terminal.print(
        trn(
          "Backed up {count} entry to “{file}”.", "Backed up {count} entries to “{file}”.", count,
          path))
      let records = try operations.diary().records
      guard !records.isEmpty else { return }
      try Terminal.print(
        alsoHoldsText(recordCount: records.measurements.count + records.events.count))
    }
  }
}
