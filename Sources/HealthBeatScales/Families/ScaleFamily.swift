/// The scales that speak one protocol. The raw values are stored, and commands print them.
package enum ScaleFamily: String, CaseIterable, Sendable {
  case miScale1 = "mi-scale-1"
  case miScale2 = "mi-scale-2"
  case okokC0 = "okok-c0"
  case okokF0 = "okok-f0"
  case qnBroadcast = "qn-broadcast"
  case eufyCF = "eufy-cf"
  case eufyP3 = "eufy-p3"
  case etekcityFit8S = "etekcity-fit8s"
  case btHome = "bthome"
  // These are last, because a name tells less than a packet does.
  case qn
  case yunmai
  case standard = "sig"

  /// Recognises a device by what it has broadcast.
  package init?(recognising advertisement: Advertisement) {
    guard let family = Self.allCases.first(where: { $0.recognises(advertisement) }) else {
      return nil
    }
    self = family
  }

  /// Whether weights come only over a connection.
  package var needsConnection: Bool { [.qn, .yunmai, .standard].contains(self) }

  /// Whether the scale broadcasts its weights, and has past ones to give over a connection.
  var hasMemoryToFetch: Bool { self == .miScale1 || self == .miScale2 }

  var needsPairing: Bool { self == .standard }

  /// Decodes a broadcast weight.
  package func sample(in advertisement: Advertisement) -> ScaleSample? {
    switch self {
    case .miScale1: MiScale.first.sample(in: advertisement)
    case .miScale2: MiScale.second.sample(in: advertisement)
    case .okokC0: OKOK.sampleC0(in: advertisement)
    case .okokF0: OKOK.sampleF0(in: advertisement)
    case .qnBroadcast: QNBroadcast.sample(in: advertisement)
    case .eufyCF: Eufy.sampleCF(in: advertisement)
    case .eufyP3: Eufy.sampleP3(in: advertisement)
    case .etekcityFit8S: Etekcity.sample(in: advertisement)
    case .btHome: BTHome.sample(in: advertisement)
    case .qn, .yunmai, .standard: nil
    }
  }

  /// Returns what to say to a connected scale, or nil if it lacks the characteristics for it.
  package func conversation(with scale: Scale, offering characteristics: Set<BluetoothUUID>)
    -> (any Conversation)?
  {
    switch self {
    case .miScale1: MiConversation(.first, scale: scale, offering: characteristics)
    case .miScale2: MiConversation(.second, scale: scale, offering: characteristics)
    case .qn: QNConversation(scale: scale, offering: characteristics)
    case .yunmai: YunmaiConversation(offering: characteristics)
    case .standard: StandardConversation(scale: scale, offering: characteristics)
    default: nil
    }
  }

  /// The family of a device after one more advertisement. A name can change or be left out, so only
  /// a broadcast weight overrules what is known.
  static func updating(_ known: ScaleFamily?, with advertisement: Advertisement) -> ScaleFamily? {
    guard let heard = ScaleFamily(recognising: advertisement) else { return known }
    return heard.needsConnection ? known ?? heard : heard
  }

  private func recognises(_ advertisement: Advertisement) -> Bool {
    switch self {
    case .eufyP3: advertisement.isNamed("eufy T9150") && sample(in: advertisement) != nil
    case .qn: advertisement.isNamed("QN-Scale", "Renpho-Scale")
    case .yunmai: advertisement.isNamed("YUNMAI-SIGNAL", "YUNMAI-ISM", "YUNMAI-ISSE")
    case .standard: Self.isStandard(advertisement)
    default: sample(in: advertisement) != nil
    }
  }

  /// Xiaomi's scales name the standard service too, and do not keep to the standard.
  private static func isStandard(_ advertisement: Advertisement) -> Bool {
    guard !MiScale.mayHaveSent(advertisement) else { return false }
    return advertisement.services.contains(.weightScaleService)
      || advertisement.isNamed("BF105", "BF500", "BF600", "BF720", "BF788", "BF950", "SBF77")
  }
}
