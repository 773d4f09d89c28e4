import HealthBeatModel
import HealthBeatScales
import Platform

/// What this computer keeps about a scale.
struct StoredScale {
  var scale: Scale
  /// A removed scale is remembered, so that adding it again takes no second place among its users.
  var isRemoved = false
  /// The latest reading that had no time of the scale's own, and when it was heard.
  var lastReading: (weight: Weight, unixSeconds: Int)?
}

extension StoredScale {
  /// Returns nil if there is no such file, or if it cannot be read.
  init?(address: BluetoothAddress, keys: KeyFile) {
    guard let readerID = keys["reader-id"].flatMap({ UInt32($0) }) else { return nil }
    let unit = keys["display-unit"].flatMap(WeightUnit.init(rawValue:)) ?? .kilograms
    scale = Scale(address: address, displayUnit: unit, readerID: readerID)
    scale.family = keys["family"].flatMap(ScaleFamily.init(rawValue:))
    scale.name = keys["name"]
    scale.users = (keys["users"] ?? "").split(separator: " ").compactMap { pair in
      let numbers = pair.split(separator: ":").compactMap { Int($0) }
      return numbers.count == 2 ? ScaleUser(number: numbers[0], code: numbers[1]) : nil
    }
    scale.profile.birthDate = keys["born"].flatMap { LocalDate(iso: $0) }
    scale.profile.sex = keys["sex"].flatMap(ScaleProfile.Sex.init(rawValue:))
    scale.profile.height = keys["height"].flatMap { try? Height(parsing: $0) }
    isRemoved = keys["removed"] == "true"
    if let weight = keys["last-weight"].flatMap(Weight.init(stored:)),
      let seconds = keys["last-heard"].flatMap({ UInt32($0) })
    {
      lastReading = (weight, Int(seconds))
    }
  }

  func write(to keys: KeyFile) {
    let users = scale.users.map { "\($0.number):\($0.code)" }
    keys["reader-id"] = String(scale.readerID)
    keys["display-unit"] = scale.displayUnit.rawValue
    keys["family"] = scale.family?.rawValue
    keys["name"] = scale.name
    keys["users"] = users.isEmpty ? nil : users.joined(separator: " ")
    keys["born"] = scale.profile.birthDate?.description
    keys["sex"] = scale.profile.sex?.rawValue
    keys["height"] = scale.profile.height?.description
    keys["removed"] = isRemoved ? "true" : nil
    keys["last-weight"] = lastReading?.weight.storedText
    keys["last-heard"] = lastReading.map { String($0.unixSeconds) }
  }
}

extension Weight {
  /// Thousandths and their unit, such as `81400 kg`. Ids are derived from it, so it never changes.
  var storedText: String { "\(thousandths) \(unit.rawValue)" }

  init?(stored text: String) {
    let words = text.split(separator: " ").map(String.init)
    guard words.count == 2, let thousandths = Int(words[0]),
      let unit = WeightUnit(rawValue: words[1])
    else { return nil }
    try? self.init(thousandths: thousandths, of: unit)
  }
}
