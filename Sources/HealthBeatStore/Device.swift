import Glibc
import Platform

/// What belongs to this computer and not to the diary. It is kept in a file beside the diary.
struct Device {
  enum Key: String {
    case id, place
    case syncFolder = "sync-folder"
    case lastSync = "last-sync"
    case syncTrouble = "sync-trouble"
  }

  let folder: String
  let patience: Double

  var path: String { folder + "/device.ini" }

  /// What other devices call this one.
  static var name: String {
    var name = [CChar](repeating: 0, count: 256)
    gethostname(&name, name.count - 1)
    return String(decoding: name.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
  }

  subscript(key: Key) -> String? { file[key.rawValue] }

  /// Writes the file, unless it says this already.
  func set(_ values: [Key: String?]) throws {
    guard values.contains(where: { self[$0.key] != $0.value }) else { return }
    try update { file in
      for (key, value) in values { file[key.rawValue] = value }
    }
  }

  /// A random id, renewed when the folder has moved or was copied to another machine, so that a
  /// copy is never a twin.
  func id() throws -> Int64 {
    let place = place
    func stored(in file: KeyFile) -> Int64? {
      guard file[Key.place.rawValue] == place else { return nil }
      return file[Key.id.rawValue].flatMap { Int64($0, radix: 16) }.flatMap {
        $0 >= 1 << 60 ? $0 : nil
      }
    }
    return try stored(in: file)
      ?? update { file in
        let id = stored(in: file) ?? .random(in: 1 << 60...Int64.max)
        (file[Key.place.rawValue], file[Key.id.rawValue]) = (place, String(id, radix: 16))
        return id
      }
  }

  private var file: KeyFile { KeyFile(path: path, group: "Device") }

  /// Names this machine and this folder, without giving either away.
  private var place: String {
    let machine = ["/etc/machine-id", "/var/lib/dbus/machine-id"].lazy
      .compactMap { try? Files.read($0) }.first
    return sha256((machine ?? []) + Files.resolved(folder).utf8)
  }

  private func update<Value>(_ change: (KeyFile) -> Value) throws -> Value {
    try Files.makeFolder(folder)
    return try withLock(on: folder, patience: patience) {
      let file = file
      let value = change(file)
      try file.save()
      return value
    }
  }
}
