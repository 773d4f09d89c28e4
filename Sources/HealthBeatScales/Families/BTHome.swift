import HealthBeatModel

/// Version 2 of BTHome, which home-made scales speak: a byte of flags, and then numbered objects.
enum BTHome {
  private static let kilograms: UInt8 = 0x06
  private static let pounds: UInt8 = 0x07
  /// The size of each object that can come before a mass, by its number. The format has objects in
  /// the order of their numbers.
  private static let objectSizes = [1, 1, 2, 2, 3, 3]

  static func sample(in advertisement: Advertisement) -> ScaleSample? {
    guard let packet = advertisement.serviceData[0xFCD2] else { return nil }
    let flags = packet[0]
    let isEncrypted = flags.hasBit(0)
    let sendsOnlyOnChange = flags.hasBit(2)
    guard flags >> 5 == 2, !isEncrypted else { return nil }
    var offset = 1
    while offset < packet.count, objectSizes.indices.contains(Int(packet[offset])) {
      offset += 1 + objectSizes[Int(packet[offset])]
    }
    let object = packet[offset]
    guard object == kilograms || object == pounds, offset + 2 < packet.count else { return nil }
    let thousandths = packet.littleEndian(at: offset + 1) * 10
    let weight =
      object == pounds ? Weight(poundThousandths: thousandths) : Weight(grams: thousandths)
    return ScaleSample(weight: weight, state: .unmarked, mayBeOld: !sendsOnlyOnChange)
  }
}
