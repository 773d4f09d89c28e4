import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

extension Command {
  static var event: Command {
    Command(
      name: "event", summary: tr("Log and list notes, doses and phases"),
      example: "event add \"Back from holiday\"",
      subcommands: [addEvent, listEvents, editEvent, deleteEvent])
  }

  private static var eventFields: [Option] {
    [
      .at,
      Option("until", "DATE", help: tr("The last day, as YYYY-MM-DD")),
      Option("kind", "note|dose|phase", help: tr("The kind of event")),
      Option("amount", "TEXT", help: tr("A dose’s amount, such as 2.5 mg")),
      Option("site", "TEXT", help: tr("Where a dose was injected")),
    ]
  }

  private static var addEvent: Command {
    Command(
      name: "add", operands: "LABEL", operandCount: 1...1,
      summary: tr("Log a note, a dose of a medicine, or a phase"),
      example: "event add Semaglutide --kind dose --amount \"0.5 mg\"",
      options: eventFields + [.json]
    ) { arguments, operations in
      let event = try arguments.event(label: arguments.operands[0], replacing: nil)
      try Terminal.print(operations.add(event), event, asJSON: arguments.has("json"))
    }
  }

  private static var listEvents: Command {
    Command(
      name: "list", summary: tr("List events, oldest first"), example: "event list --json",
      options: Option.period + [.json]
    ) { arguments, operations in
      let period = try arguments.period()
      let today = SystemClock.today
      let listed = try operations.verifiedDiary().records.events.filter { saved in
        saved.value.days(today: today).overlaps(period)
      }
      if arguments.has("json") {
        try Terminal.print(array: listed.lazy.map { JSON($0.id, $0.value) })
      } else {
        try Terminal.print(listed.lazy.map { Terminal.line($0.id, .event($0.value)) })
      }
    }
  }

  private static var editEvent: Command {
    let label = Option("label", "TEXT", help: tr("The note, the medicine or the phase’s name"))
    return Command(
      name: "edit", operands: "ID", operandCount: 1...1, summary: tr("Change an event"),
      example: "event edit 1f3a-09bc-11d2-77e0 --until 2026-03-31",
      options: [label] + eventFields + [.json]
    ) { arguments, operations in
      guard arguments.namesAField else {
        throw Failure(
          badInput: tr("Say what to change: --label, --at, --until, --kind, --amount or --site."))
      }
      let id = try arguments.record(among: operations.diary().records.events).id
      let edited = try operations.edit(id) { (event: inout DiaryEvent) in
        event = try arguments.event(label: arguments["label"] ?? event.label, replacing: event)
      }
      try Terminal.print(id, edited, asJSON: arguments.has("json"))
    }
  }

  private static var deleteEvent: Command {
    Command(
      name: "delete", operands: "ID", operandCount: 1...1, summary: tr("Delete an event"),
      example: "event delete 1f3a-09bc-11d2-77e0"
    ) { arguments, operations in
      let id = try arguments.record(among: operations.diary().records.events).id
      try Terminal.print(tr("Deleted: {entry}", Terminal.line(operations.delete(id).value)))
    }
  }
}

extension Arguments {
  /// Makes an event from the options. What they leave out is taken from `old`, and an empty value
  /// removes the end, the amount or the site.
  fileprivate func event(label: String, replacing old: DiaryEvent?) throws -> DiaryEvent {
    let describesDose = [self["amount"], self["site"]].contains { $0?.isEmpty == false }
    let removesEnd = self["until"] == "" || self["until"] == "none"
    let until = removesEnd ? nil : try date("until") ?? old?.until
    let impliedKind: DiaryEvent.Kind = describesDose ? .dose : until == nil ? .note : .phase
    let chosenKind: DiaryEvent.Kind? = try choice(
      "kind", ["note": .note, "dose": .dose, "phase": .phase])
    let kind = chosenKind ?? old?.kind ?? impliedKind
    guard kind == .dose || !describesDose else {
      throw Failure(badInput: tr("Only a dose has an amount or a site."))
    }
    let oldDose = kind == .dose ? old : nil
    return try DiaryEvent(
      kind, label: label, at: moment() ?? old?.moment ?? SystemClock.now, until: until,
      amount: self["amount"] ?? oldDose?.amount, site: self["site"] ?? oldDose?.site)
  }
}
