import HealthBeatOperations
import Platform

extension Command {
  static var scaleHours: Command {
    Command(
      name: "hours", operands: "[HOURS]", operandCount: 0...1,
      summary: tr("Show or set the hours of listening while the window is closed"),
      example: "scale hours 6-9"
    ) { arguments, operations in
      let scales = operations.scales
      guard let text = arguments.operands.first else {
        return try Terminal.print(scales.listeningHours?.description ?? "none")
      }
      let hours = ListeningHours(text)
      guard hours != nil || text == "none" else {
        throw Failure(badInput: tr("Give two whole hours such as 6-9, or “none”."))
      }
      try scales.setListeningHours(hours)
      operations.household.updateService()
    }
  }
}
