import HealthBeatModel
import Platform
import Testing

@testable import HealthBeatScales

struct BroadcastTests {
  struct Example: Sendable {
    let family: ScaleFamily
    let advertisement: Advertisement
    let weight: String?
    let state: ScaleSample.State

    init(
      _ family: ScaleFamily, _ advertisement: Advertisement, _ weight: String?,
      _ state: ScaleSample.State
    ) {
      self.family = family
      self.advertisement = advertisement
      self.weight = weight
      self.state = state
    }
  }

  static func mi1(_ flags: UInt8, _ steps: Int) -> Advertisement {
    advertisement(service: 0x181D, layout(10, [0: [flags], 1: little(steps)]))
  }

  static func mi2(_ flags: [UInt8], _ steps: Int) -> Advertisement {
    advertisement(service: 0x181B, layout(13, [0: flags, 9: little(480), 11: little(steps)]))
  }

  static func okok(_ properties: UInt8, _ weight: [UInt8], from: [UInt8] = address.bytes)
    -> Advertisement
  {
    advertisement(key: 0x2AC0, layout(13, [0: weight, 2: big(5000), 6: [properties], 7: from]))
  }

  static func qn(_ status: UInt8, _ steps: Int) -> Advertisement {
    let bytes = layout(24, [0: [0xAA, 0xBB], 2: address.bytes, 15: [status], 17: little(steps)])
    return advertisement(key: 0xFFFF, bytes, name: "QN-Scale")
  }

  static func eufy(_ state: UInt8, _ steps: Int, damage: UInt8 = 0) -> Advertisement {
    let frame = layout(10, [0: [0xCF], 3: little(steps), 9: [state]])
    return advertisement(key: 0x47C8, layout(18, [4: frame, 14: [frame.reduce(damage, ^)]]))
  }

  static func p3(_ flags: UInt8, name: String = "eufy T9150") -> Advertisement {
    advertisement(key: 0xC851, layout(23, [10: [flags], 12: little(8125)]), name: name)
  }

  static func fit8S(_ stable: UInt8) -> Advertisement {
    let fields = [1: address.bytes.reversed(), 10: little(81_250, size: 3), 15: [stable]]
    return advertisement(key: 0x06D0, layout(20, fields))
  }

  static func btHome(_ bytes: [UInt8]) -> Advertisement { advertisement(service: 0xFCD2, bytes) }

  static let examples: [Example] = [
    Example(.miScale1, mi1(0x22, 16_250), "81.25 kg", .final),
    Example(.miScale1, mi1(0x02, 16_250), "81.25 kg", .moving),
    Example(.miScale1, mi1(0xA3, 17_910), "179.1 lb", .steppedOff),
    Example(.miScale1, mi1(0x32, 16_250), "81.25 kg", .final),
    Example(.miScale1, mi1(0x00, 0), nil, .moving),
    Example(.miScale2, mi2([0x02, 0x26], 16_250), "81.25 kg", .final),
    Example(.miScale2, mi2([0x03, 0x04], 17_910), "179.1 lb", .moving),
    Example(.miScale2, mi2([0x02, 0xA6], 16_250), "81.25 kg", .steppedOff),
    Example(.okokC0, okok(0x25, big(8125)), "81.25 kg", .final),
    Example(.okokC0, okok(0x20, big(812), from: []), "81.2 kg", .moving),
    Example(.okokC0, okok(0x09, big(1625)), "81.25 kg", .final),
    Example(.okokC0, okok(0x13, big(179)), "179 lb", .final),
    Example(.okokC0, okok(0x19, [12, 111]), "179.1 lb", .final),
    Example(
      .okokF0, advertisement(key: 0xF0FF, layout(18, [2: little(812), 12: address.bytes])),
      "81.2 kg", .unmarked),
    Example(.qnBroadcast, qn(0x25, 8125), "81.25 kg", .final),
    Example(.qnBroadcast, qn(0x64, 8125), "81.25 kg", .moving),
    Example(.qnBroadcast, qn(0x03, 0), nil, .moving),
    Example(.eufyCF, eufy(0, 8125), "81.25 kg", .final),
    Example(.eufyCF, eufy(1, 8125), "81.25 kg", .moving),
    Example(.eufyCF, eufy(2, 20_000), nil, .moving),
    Example(.eufyP3, p3(0x05), "81.25 kg", .final),
    Example(.eufyP3, p3(0x01), "81.25 kg", .moving),
    Example(.etekcityFit8S, fit8S(1), "81.25 kg", .final),
    Example(.etekcityFit8S, fit8S(0), "81.25 kg", .moving),
    Example(.btHome, btHome([0x40, 0x00, 6, 0x01, 7, 0x06] + little(8125)), "81.25 kg", .unmarked),
    Example(.btHome, btHome([0x44, 0x07] + little(17_910)), "179.1 lb", .unmarked),
  ]

  @Test(arguments: examples)
  func aBroadcastIsRecognisedAndRead(_ example: Example) throws {
    #expect(ScaleFamily(recognising: example.advertisement) == example.family)
    let sample = try #require(example.family.sample(in: example.advertisement))
    #expect(try sample.weight == example.weight.map { try Weight(parsing: $0) })
    #expect(sample.state == example.state)
    #expect(sample.composition == BodyComposition())
  }

  @Test(arguments: [
    okok(0x25, big(8125), from: [1, 2, 3, 4, 5, 6]), eufy(0, 8125, damage: 1),
    p3(0x05, name: "Headphones"), btHome([0x41, 0x06] + little(8125)),
    btHome([0x40, 0x02, 0x06, 0x09]), btHome([0x40, 0x06, 0x09]),
  ])
  func otherDevicesAreNoScales(_ advertisement: Advertisement) {
    #expect(ScaleFamily(recognising: advertisement) == nil)
  }

  @Test func aMiScaleIsNeverTakenForAStandardOne() {
    var named = Advertisement(address: address, name: "MI_SCALE")
    named.services = [.weightScaleService]
    #expect(ScaleFamily(recognising: named) == nil)
    named.name = nil
    #expect(ScaleFamily(recognising: named) == .standard)
    #expect(ScaleFamily.updating(.standard, with: Self.mi1(0x22, 16_000)) == .miScale1)
    #expect(ScaleFamily.updating(.miScale1, with: named) == .miScale1)
  }

  @Test func aPastWeighInUnderAnOldKeyIsNotRead() throws {
    func data(_ steps: Int) -> BusValue { .bytes(layout(13, [0: big(steps), 6: [0x25]])) }
    let known: BlueZObjects.Properties = [
      "Address": .string(address.description), "ManufacturerData": .dictionary(["448": data(7000)]),
    ]
    let fresh = ["ManufacturerData": BusValue.dictionary(["448": data(7000), "704": data(8125)])]
    let heard = try #require(Advertisement(known: known, fresh: fresh))
    #expect(ScaleFamily.okokC0.sample(in: heard)?.weight?.thousandths == 81_250)
  }

  @Test(arguments: examples)
  func aPacketThatIsCutShortGivesNothing(_ example: Example) {
    for length in 0..<24 {
      var cut = example.advertisement
      cut.serviceData = cut.serviceData.mapValues { Packet($0.bytes.prefix(length)) }
      cut.manufacturerData = cut.manufacturerData.mapValues { Packet($0.bytes.prefix(length)) }
      if cut != example.advertisement { #expect(example.family.sample(in: cut) == nil) }
    }
  }

  @Test(arguments: 1...5 as ClosedRange<UInt64>)
  func damagedPacketsGiveNoWrongDateAndNoAddressInTheLog(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    func damaged(_ packet: Packet) -> Packet {
      Packet(
        packet.bytes.map {
          Int.random(in: 0..<6, using: &random) == 0
            ? UInt8.random(in: 0...255, using: &random) : $0
        })
    }
    var settler = Settler(address: address)
    var log = DiagnosticLog()
    var readingCount = 0
    for second in 0..<400 {
      var heard = try #require(Self.examples.randomElement(using: &random)).advertisement
      heard.serviceData = heard.serviceData.mapValues(damaged)
      heard.manufacturerData = heard.manufacturerData.mapValues(damaged)
      if second < 60 { log.add(heard, at: Double(second)) }
      guard let sample = ScaleFamily(recognising: heard)?.sample(in: heard) else { continue }
      for case .reading(let reading) in settler.hear(sample, at: morning(second)) {
        readingCount += 1
        #expect(reading.moment.date == morning().date)
      }
    }
    #expect(readingCount > 10)
    for piece in ["c8 47", "47 8c", "8c 12", "34 56", "56 34", "47 c8"] {
      #expect(!log.text.contains(piece))
    }
  }
}
