import HealthBeatModel
import HealthBeatScales
import HealthBeatStore
import Platform

/// Everything that can be done with this computer's scales and their readings. The scales belong to
/// the whole household, and are never synced. An instance is for one thread at a time.
package final class ScaleOperations {
  let household: Household
  let files: ScaleFiles
  private var diaries: [PersonID: DiaryOperations] = [:]

  /// Touches no file.
  package init(of household: Household) {
    self.household = household
    files = ScaleFiles(folder: household.files.scalesFolder)
  }

  /// The scales that have been added. Readings are taken from no other.
  package func scales() throws -> [Scale] {
    try files.scales().filter { !$0.isRemoved }.map(\.scale)
  }

  /// Adds a scale, which need not be in range, or changes one that has been added. A new scale is
  /// taken to show the unit of `person`, and has their height.
  @discardableResult
  package func add(
    _ address: BluetoothAddress, for person: PersonID, _ change: (inout Scale) -> Void = { _ in }
  ) throws -> Scale {
    let settings = try operations(for: person).settings()
    return try withLock {
      var new = Scale(
        address: address, displayUnit: settings.unit ?? Conventions.current.weightUnit,
        readerID: .random(in: 1...UInt32.max))
      new.profile.height = settings.height
      var stored = files.scale(at: address) ?? StoredScale(scale: new)
      stored.isRemoved = false
      change(&stored.scale)
      try files.save(stored)
      return stored.scale
    }
  }

  /// Stops taking readings from a scale. Its weigh-ins and its waiting readings stay.
  package func remove(_ address: BluetoothAddress) throws {
    guard files.scale(at: address)?.isRemoved == false else { throw ScaleError.notAdded(address) }
    try change(address) { stored in
      stored.isRemoved = true
      stored.lastReading = nil
      stored.scale.profile.birthDate = nil
      stored.scale.profile.sex = nil
    }
  }

  /// Keeps what a listener has learned from a scale.
  package func remember(_ learned: Scale) throws {
    try change(learned.address) { stored in
      stored.scale.family = learned.family
      stored.scale.name = learned.name
      let newUsers = learned.users.filter { user in
        !stored.scale.users.contains { $0.number == user.number }
      }
      stored.scale.users += newUsers
    }
  }

  private func change(_ address: BluetoothAddress, _ change: (inout StoredScale) -> Void) throws {
    try withLock {
      guard var stored = files.scale(at: address) else { return }
      change(&stored)
      try files.save(stored)
    }
  }

  /// Keeps each diary open, so that only what is new in it is read for the next reading.
  func operations(for person: PersonID) -> DiaryOperations {
    let operations = diaries[person] ?? household.operations(for: person)
    diaries[person] = operations
    return operations
  }

  func withLock<Value>(_ body: () throws -> Value) throws -> Value {
    try household.files.withScalesLock(timeout: household.lockTimeout, body)
  }
}

/// Why something could not be done with a scale or a waiting reading. Nothing has been changed.
package enum ScaleError: Error, Equatable {
  case notAdded(BluetoothAddress)
  case notWaiting(ReadingID)
  /// The reading has meanwhile reached a diary by another way, as from another computer.
  case alreadySaved
}
