import HealthBeatModel
import HealthBeatScales
import Platform

/// A scale's reading that is in nobody's diary yet.
package struct WaitingReading: Equatable, Identifiable, Sendable {
  /// The raw values are stored, and commands print them.
  package enum Reason: String, Sendable {
    /// It has only just arrived, or a diary could not be read or written. It is tried again.
    case notSaved = "not-saved"
    case fitsNobody = "fits-nobody"
    case fitsSeveral = "fits-several"
    /// It is a past weigh-in of a scale whose clock was not set.
    case undated
  }

  package let id: ReadingID
  package let reading: ScaleReading
  package var reason: Reason
}

extension WaitingReading {
  init(arriving reading: ScaleReading) {
    self.init(id: ReadingID(of: reading), reading: reading, reason: .notSaved)
  }

  /// Returns nil if there is no such file, or if it cannot be read.
  init?(id: ReadingID, keys: KeyFile) {
    guard let address = keys["scale"].flatMap(BluetoothAddress.init),
      let weight = keys["weight"].flatMap(Weight.init(stored:)),
      let moment = keys["moment"].flatMap(Moment.init(stored:))
    else { return nil }
    var reading = ScaleReading(address: address, weight: weight, moment: moment)
    reading.isDated = keys["undated"] != "true"
    reading.mayBeOld = keys["may-be-old"] == "true"
    reading.clock = keys["clock"].flatMap(Moment.init(stored:))
    reading.composition = BodyComposition(fatThousandths: Int(keys["body-fat"] ?? "") ?? 0)
    for kind in MeasurementKind.builtIn {
      reading.composition.measurements[kind] = keys[kind.name].flatMap { Int($0) }
    }
    let reason = keys["reason"].flatMap(Reason.init(rawValue:)) ?? .notSaved
    self.init(id: id, reading: reading, reason: reason)
  }

  func write(to keys: KeyFile) {
    keys["scale"] = reading.address.description
    keys["weight"] = reading.weight.storedText
    keys["moment"] = reading.moment.storedText
    keys["undated"] = reading.isDated ? nil : "true"
    keys["may-be-old"] = reading.mayBeOld ? "true" : nil
    keys["clock"] = reading.clock?.storedText
    keys["body-fat"] = reading.composition.bodyFat.map { String($0.thousandths) }
    for kind in MeasurementKind.builtIn {
      keys[kind.name] = reading.composition.measurements[kind].map(String.init)
    }
    keys["reason"] = reason.rawValue
  }
}

extension Moment {
  /// The date, the time and any UTC offset, with spaces between them.
  fileprivate var storedText: String {
    [date.description, time?.description, utcOffset?.description].compactMap { $0 }
      .joined(separator: " ")
  }

  fileprivate init?(stored text: String) {
    let words = text.split(separator: " ")
    guard let date = words.first.flatMap({ LocalDate(iso: $0) }) else { return nil }
    self.init(
      date: date, time: words.dropFirst().first.flatMap { LocalTime(iso: $0) },
      utcOffset: words.dropFirst(2).first.flatMap { UTCOffset(iso: $0) })
  }
}
