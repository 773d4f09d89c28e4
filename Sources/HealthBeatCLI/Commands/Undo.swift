import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var undo: Command {
    Command(name: "undo", summary: tr("Take back this computer’s last change"), example: "undo") {
      _, operations in
      guard let reversal = try operations.undo() else {
        throw Failure(tr("There is nothing to undo."))
      }
      try Terminal.print(reversal.message)
    }
  }

  static var redo: Command {
    Command(name: "redo", summary: tr("Repeat the change that was undone"), example: "redo") {
      _, operations in
      guard let reversal = try operations.redo() else {
        throw Failure(tr("There is nothing to redo."))
      }
      try Terminal.print(reversal.message)
    }
  }
}
