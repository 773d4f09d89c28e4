import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatScales
import Platform

extension Command {
  static var scale: Command {
    var subcommands: [Command] = [
      .searchForScales, .addScale, .listScales, .removeScale, .listenToScales, .listWaiting,
      .assignWaiting, .discardWaiting, .scaleHours, .diagnoseScale,
    ]
    for index in subcommands.indices { subcommands[index].isForHousehold = true }
    return Command(
      name: "scale", summary: tr("Take weigh-ins from a Bluetooth scale"), example: "scale search",
      subcommands: subcommands)
  }

  private static var addScale: Command {
    Command(
      name: "add", operands: "ADDRESS", operandCount: 1...1,
      summary: tr("Add a scale, or change how one is used"), example: "scale add C8:47:8C:12:34:56",
      options: [
        Option("display", "kg|lb|st", help: tr("The unit that a QN or Renpho scale shows")),
        Option("user", "NUMBER", help: tr("A user that a standard scale already has")),
        Option("code", "CODE", help: tr("That user’s consent code")),
        Option("born", "DATE", help: tr("The date of birth of a standard scale’s new user")),
        Option("sex", "female|male", help: tr("The sex of a standard scale’s new user")),
        .json,
      ]
    ) { arguments, operations in
      let address = try arguments.address()
      let display: WeightUnit? = try arguments.choice(
        "display", ["kg": .kilograms, "lb": .pounds, "st": .stones])
      let sex: ScaleProfile.Sex? = try arguments.choice("sex", ["female": .female, "male": .male])
      let birthDate = try arguments.date("born")
      let user = try arguments.scaleUser()
      let scale = try operations.scales.add(address, for: operations.personID) { scale in
        scale.displayUnit = display ?? scale.displayUnit
        scale.profile.sex = sex ?? scale.profile.sex
        scale.profile.birthDate = birthDate ?? scale.profile.birthDate
        if let user { scale.setUser(user) }
      }
      operations.updateServiceForScales()
      try Terminal.print(
        arguments.has("json")
          ? scale.json.description : tr("Added the scale {address}.", address.description))
    }
  }

  private static var listScales: Command {
    Command(
      name: "list", summary: tr("List the added scales"), example: "scale list", options: [.json]
    ) { arguments, operations in
      let scales = try operations.scales.scales()
      if arguments.has("json") {
        try Terminal.print(array: scales.map(\.json))
      } else if scales.isEmpty {
        try Terminal.print(tr("No scale has been added."))
      } else {
        try Terminal.print(table: scales.map(\.row))
      }
    }
  }

  private static var removeScale: Command {
    Command(
      name: "remove", operands: "ADDRESS", operandCount: 1...1,
      summary: tr("Stop taking weigh-ins from a scale"), example: "scale remove C8:47:8C:12:34:56"
    ) { arguments, operations in
      let address = try arguments.address()
      try operations.scales.remove(address)
      operations.updateServiceForScales()
      try Terminal.print(tr("Removed the scale {address}.", address.description))
    }
  }
}

extension DiaryOperations {
  var scales: ScaleOperations { ScaleOperations(of: household) }

  /// Hours of listening need the service only while there is a scale.
  fileprivate func updateServiceForScales() {
    if scales.listeningHours != nil { household.updateService() }
  }
}

extension Arguments {
  /// Parses the first operand as a scale's address.
  func address() throws -> BluetoothAddress {
    guard let address = BluetoothAddress(operands[0]) else {
      throw Failure(
        badInput: tr(
          "“{text}” is not a Bluetooth address. “health-beat scale search” shows the addresses.",
          operands[0].withoutControlCharacters))
    }
    return address
  }

  /// Parses `--seconds`, which may be up to a day.
  func seconds() throws -> Int? { try wholeNumber("seconds", in: 1...86_400) }

  fileprivate func scaleUser() throws -> ScaleUser? {
    let number = try wholeNumber("user", in: ScaleUser.numbers)
    let code = try wholeNumber("code", in: ScaleUser.codes)
    if number == nil, code == nil { return nil }
    guard let number, let code else { throw Failure(badInput: tr("Give both --user and --code.")) }
    return ScaleUser(number: number, code: code)
  }
}

extension Scale {
  fileprivate var row: [String] {
    [
      address.description, family?.title ?? tr("Not heard yet"),
      name?.withoutControlCharacters ?? "",
    ]
  }

  fileprivate var json: JSON {
    .object([
      "address": JSON(address.description), "family": JSON(family?.rawValue), "name": JSON(name),
      "display": JSON(displayUnit.rawValue),
      "users": .array(users.map { .object(["user": JSON($0.number), "code": JSON($0.code)]) }),
    ])
  }
}
