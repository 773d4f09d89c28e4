import HealthBeatModel

/// The Etekcity Fit 8S, which broadcasts grams.
enum Etekcity {
  static func sample(in advertisement: Advertisement) -> ScaleSample? {
    guard let packet = advertisement.manufacturerData[0x06D0], packet.count == 20,
      advertisement.address.appears(in: packet, at: 1)
    else { return nil }
    let weight = Weight(grams: packet.littleEndian(at: 10, size: 3))
    return ScaleSample(weight: weight, state: packet[15] == 1 ? .final : .moving)
  }
}
