import HealthBeatModel
import Testing

@testable import HealthBeatScales

struct ConversationTests {
  static let history = BluetoothUUID("00002a2f-0000-3512-2118-0009af100700")
  static let everything: [BluetoothUUID] = [
    0x2A2B, 0x2A9C, 0x2A9D, 0x2A9F, 0xFFF1, 0xFFF2, 0xFFE4, 0xFFE9, history,
  ]

  final class Talk {
    var conversation: any Conversation

    init(_ family: ScaleFamily, _ scale: Scale = scale, offering: [BluetoothUUID] = everything)
      throws
    {
      conversation = try #require(family.conversation(with: scale, offering: Set(offering)))
      _ = conversation.begin(at: morning())
    }

    @discardableResult
    func say(_ bytes: [UInt8], on source: BluetoothUUID) -> [ConversationStep] {
      conversation.receive(Packet(bytes), from: source, at: morning())
    }
  }

  static func weight(_ steps: Int, at clock: Moment, flags: UInt8 = 0x06) -> [UInt8] {
    [flags] + little(steps) + dateBytes(clock) + [1]
  }

  @Test func anOlderQNScaleIsAnsweredOnItsOwnCharacteristics() throws {
    var inStones = scale
    inStones.displayUnit = .stones
    let talk = try Talk(.qn, inStones, offering: [0xFFE1, 0xFFE2, 0xFFE3, 0xFFE4])
    #expect(
      talk.say(QNFrame.bytes(opcode: 0x12, [0x15, 0, 0]), on: 0xFFE1)
        == [.write([0x13, 0x09, 0x15, 0x08, 0x10, 0, 0, 0, 0x49], to: 0xFFE3)])
    let seconds = little(morning().unixSeconds - 946_684_800, size: 4)
    #expect(
      talk.say(QNFrame.bytes(opcode: 0x14, [0x15]), on: 0xFFE1)
        == [.write(QNFrame.bytes(opcode: 0x20, [0x15] + seconds), to: 0xFFE4)])
    #expect(talk.say(QNFrame.bytes(opcode: 0x21, [0x15]), on: 0xFFE2).isEmpty)
    let final = QNFrame.bytes(opcode: 0x10, [0x15] + big(8125) + [1] + big(500) + big(490))
    #expect(talk.say(final.dropLast() + [0], on: 0xFFE1).isEmpty)
    #expect(
      talk.say(final, on: 0xFFE1) == [
        .sample(ScaleSample(weight: Weight(grams: 81_250), state: .final)),
        .write([0x1F, 0x05, 0x15, 0x10, 0x49], to: 0xFFE3),
      ])
    let stored = QNFrame.bytes(opcode: 0x23, layout(16, [0: [0x15, 1, 1], 7: big(8000)]))
    let unasked = talk.say(stored, on: 0xFFE2).readings
    #expect(unasked.map(\.weight.thousandths) == [80_000])
    #expect(unasked.map(\.isDated) == [false])
  }

  @Test func aMiScaleIsAcknowledgedOnlyAfterSaving() throws {
    let talk = try Talk(.miScale2)
    #expect(
      talk.say(dateBytes(scaleClock()), on: .currentTime).writes.suffix(2) == [
        [1, 4, 3, 2, 1], [2],
      ])
    #expect(talk.say([0x01, 0x01, 0x00, 4, 3, 2, 1], on: Self.history).isEmpty)
    let record = layout(
      13, [0: [0x02, 0x26], 2: dateBytes(scaleClock(-9000)), 11: little(16_000)])
    #expect(talk.say(record, on: Self.history).readings.map(\.moment) == [morning(-9000)])
    let ending = talk.say([0x03], on: Self.history)
    #expect(ending.first == .request(.awaitSaving))
    #expect(ending.writes == [[3], [4, 4, 3, 2, 1]])
  }

  @Test func eachUserIsAskedForInTurnAndNoneIsRegisteredAgain() throws {
    var shared = scale
    shared.users = [(1, 258), (2, 7), (3, 9)].compactMap { ScaleUser(number: $0, code: $1) }
    let talk = try Talk(.standard, shared)
    #expect(talk.say([], on: .currentTime).writes.last == [2, 1, 2, 1])
    let refusal = talk.say([0x20, 2, 5], on: 0x2A9F)
    #expect(refusal.first == .problem(.consentRefused(address, user: 1)))
    #expect(refusal.writes == [[2, 2, 7, 0]])
    #expect(talk.say([0x20, 2, 1], on: 0x2A9F).writes.isEmpty)
    #expect(talk.conversation.resume().writes == [[2, 3, 9, 0]])
  }

  @Test func aFullScaleIsReported() throws {
    let talk = try Talk(.standard)
    talk.say([], on: .currentTime)
    #expect(talk.say([0x20, 1, 4], on: 0x2A9F).first == .problem(.noRoomForUser(address)))
  }

  @Test func bodyCompositionJoinsTheWeightBeforeIt() throws {
    let talk = try Talk(.standard)
    talk.say(Self.weight(17_640, at: scaleClock(-9000), flags: 0x07), on: .weightMeasurement)
    talk.say(little(0x1021) + little(194) + little(13_228), on: .bodyComposition)
    talk.say(little(0x1101) + little(194) + little(9702), on: .bodyComposition)
    let first = talk.say(Self.weight(16_000, at: scaleClock()), on: .weightMeasurement).readings
    let composition = try #require(first.first).composition
    #expect(try first.map(\.weight) == [Weight(parsing: "176.4 lb")])
    #expect(composition.bodyFat?.thousandths == 19_400)
    let values = composition.measurements.map { "\($0.key.name) \($0.value)" }.sorted()
    #expect(values == ["muscle-mass 60001", "water 55000"])
    talk.say(layout(6, [0: little(0x0110)]) + [0, 0], on: .bodyComposition)
    #expect(talk.conversation.end().map(\.composition) == [BodyComposition()])
  }

  @Test func withNoClockToReadOnlyTheLastUnsetStampIsOfToday() throws {
    let talk = try Talk(.standard, offering: [.weightMeasurement])
    talk.say([], on: .currentTime)
    talk.say(Self.weight(16_000, at: unsetClock), on: .weightMeasurement)
    let earlier = talk.say(Self.weight(16_100, at: unsetClock), on: .weightMeasurement).readings
    let both = earlier + talk.conversation.resume().readings
    #expect(both.map(\.isDated) == [false, true])
    #expect(both.map(\.moment) == [morning(), morning()])
  }

  @Test func aFailedMeasurementIsNoWeight() {
    #expect(StandardWeight(Packet([0x00, 0xFF, 0xFF]), gramsPerStep: 5) == nil)
  }

  @Test(
    arguments: [ScaleFamily.qn, .yunmai, .standard, .miScale1, .miScale2],
    1...3 as ClosedRange<UInt64>)
  func nonsenseNeverDeletesAMemoryOrDatesAWeighInAhead(family: ScaleFamily, seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let talk = try Talk(family)
    let opcodes: [UInt8] = [0x0D, 0x10, 0x12, 0x14, 0x20, 0x21, 0x22, 0x23]
    for _ in 0..<1000 {
      let size = Int.random(in: 0...26, using: &random)
      var bytes = (0..<size).map { _ in UInt8.random(in: 0...255, using: &random) }
      if Bool.random(using: &random), let opcode = opcodes.randomElement(using: &random) {
        bytes = QNFrame.bytes(opcode: opcode, bytes)
      }
      let steps = talk.say(bytes, on: try #require(Self.everything.randomElement(using: &random)))
      #expect(steps.readings.allSatisfy { $0.moment.unixSeconds <= morning().unixSeconds })
      #expect(!steps.writes.contains { family == .qn && $0.first == 0x22 })
    }
  }
}
