import HealthBeatModel

/// What to say to one connected scale. It is given packets and the time, and answers with steps, so
/// it can be tested with no radio.
package protocol Conversation {
  mutating func begin(at now: Moment) -> [ConversationStep]

  /// Takes a notification, or the answer to a `read`.
  mutating func receive(_ packet: Packet, from source: BluetoothUUID, at now: Moment)
    -> [ConversationStep]

  /// Goes on after a `wait`.
  mutating func resume() -> [ConversationStep]

  /// Gives up any reading that it holds, because the connection has ended.
  mutating func end() -> [ScaleReading]
}

extension Conversation {
  mutating func resume() -> [ConversationStep] { [] }
  mutating func end() -> [ScaleReading] { [] }
}

package enum ConversationStep: Equatable {
  /// Requests are made one at a time, in order.
  case request(ConversationRequest)
  /// A weight of the weigh-in that is going on.
  case sample(ScaleSample)
  /// A whole weigh-in, such as one from the scale's memory.
  case reading(ScaleReading)
  case registered(ScaleUser)
  case problem(ScaleProblem)

  static func subscribe(_ source: BluetoothUUID) -> Self { .request(.subscribe(source)) }
  static func read(_ source: BluetoothUUID) -> Self { .request(.read(source)) }
  static func wait(seconds: Double) -> Self { .request(.wait(seconds: seconds)) }

  static func write(_ bytes: [UInt8], to target: BluetoothUUID) -> Self {
    .request(.write(bytes, to: target))
  }
}

/// A request for a characteristic that the scale lacks is passed over.
package enum ConversationRequest: Equatable {
  case subscribe(BluetoothUUID)
  /// If it cannot be read, the conversation receives an empty packet.
  case read(BluetoothUUID)
  case write([UInt8], to: BluetoothUUID)
  /// Has `resume()` called after a while, in place of any earlier wait. Later requests go ahead.
  case wait(seconds: Double)
  /// Holds back later requests until every reading so far is safe on the disk.
  case awaitSaving
  case disconnect
}
