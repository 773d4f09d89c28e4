import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

/// A key of the commands `set` and `get`. In every locale, `write` accepts the text that `read`
/// returns. Nil stands for no value.
struct Setting {
  let name: String
  let read: (DiaryOperations) throws -> String?
  let write: (String?, DiaryOperations) throws -> Void

  static var all: [Setting] {
    [unit, height, goal, goalStart, goalDate, trend, calm, syncFolder, backupFolder]
      + [reminder, doseReminder]
  }

  private static var unit: Setting {
    Setting(name: "unit") {
      try $0.unit().rawValue
    } write: { text, operations in
      let unit = try text.map(WeightUnit.init(option:))
      try operations.setUnit(unit)
    }
  }

  private static var height: Setting {
    Setting(name: "height") {
      try $0.settings().height?.description
    } write: { text, operations in
      let height = try text.map(Height.init(parsing:))
      try operations.setHeight(height)
    }
  }

  private static var trend: Setting {
    Setting(name: "trend") {
      (try $0.settings().trendMethod ?? .adaptive).rawValue
    } write: { text, operations in
      let method = try text.map { try choose($0, from: trendMethods) }
      try operations.setTrendMethod(method)
    }
  }

  private static var calm: Setting {
    Setting(name: "calm") {
      try $0.settings().calmMode.rawValue
    } write: { text, operations in
      let modes: KeyValuePairs<String, CalmMode> = [
        "off": .off, "trend-only": .trendOnly, "direction-only": .directionOnly,
      ]
      try operations.setCalmMode(text.map { try choose($0, from: modes) } ?? .off)
    }
  }

  private static var syncFolder: Setting {
    Setting(name: "sync-folder") {
      $0.sync.folder
    } write: { text, operations in
      try operations.sync.setFolder(text)
    }
  }

  private static var backupFolder: Setting {
    Setting(name: "backup-folder") {
      $0.backups.folder
    } write: { text, operations in
      try operations.backups.setFolder(text)
    }
  }
}

extension Setting {
  init(named name: String) throws {
    guard let setting = Self.all.first(where: { $0.name == name }) else {
      let names = Self.all.map(\.name).joined(separator: ", ")
      throw Failure(
        badInput: tr("There is no setting “{name}”.", name) + " "
          + tr("Choose one of: {words}.", names))
    }
    self = setting
  }
}

extension WeightUnit {
  init(option text: String) throws {
    self =
      try WeightUnit(spelling: text)
      ?? choose(text, from: ["kg": .kilograms, "lb": .pounds, "st": .stones])
  }
}
