import HealthBeatModel

/// A scale that has been added on this computer.
package struct Scale: Equatable, Sendable {
  package let address: BluetoothAddress
  /// Nil until the scale is first heard.
  package var family: ScaleFamily?
  /// What the scale calls itself, if it has said.
  package var name: String?
  /// The unit that the scale's display is in. A QN scale sends nothing until it is told a unit, and
  /// does not say which it has.
  package var displayUnit: WeightUnit
  /// The users of a standard scale whose weigh-ins we may receive.
  package var users: [ScaleUser] = []
  /// What a standard scale is told, if we have to register a user on it.
  package var profile = ScaleProfile()
  /// A Xiaomi scale remembers under this number which stored weigh-ins this computer has had.
  package var readerID: UInt32

  package init(address: BluetoothAddress, displayUnit: WeightUnit, readerID: UInt32) {
    self.address = address
    self.displayUnit = displayUnit
    self.readerID = readerID
  }

  /// Adds a user, or gives one a new code. That user then stays selected for new weigh-ins.
  package mutating func setUser(_ user: ScaleUser) {
    users = users.filter { $0.number != user.number } + [user]
  }
}

/// One of the few users that a standard scale has room for, and the code that gives consent.
package struct ScaleUser: Equatable, Sendable {
  package static let numbers = 0...254
  package static let codes = 0...9999

  package let number: Int
  package let code: Int

  package init?(number: Int, code: Int) {
    guard Self.numbers.contains(number), Self.codes.contains(code) else { return nil }
    self.number = number
    self.code = code
  }
}

/// What a scale needs to know to work out body fat. What is not known is never made up.
package struct ScaleProfile: Equatable, Sendable {
  package enum Sex: String, Sendable { case male, female }

  package var birthDate: LocalDate?
  package var sex: Sex?
  package var height: Height?

  package init() {}
}
