import Platform

/// What belongs to this computer and not to the diary. It is kept in a file beside the diary.
struct Device {
  private let file: KeyFile
  /// Names this machine and this folder, without giving either away.
  private let place: String

  init(folder: String) {
    file = KeyFile(path: folder + "/device.ini", group: "Device")
    let machine = ["/etc/machine-id", "/var/lib/dbus/machine-id"].lazy
      .compactMap { try? Files.read($0) }.first
    place = sha256((machine ?? []) + Files.resolved(folder).utf8)
  }

  /// A random id, renewed when the folder has moved or was copied to another machine, so that a
  /// copy is never a twin. Call it as the diary's only writer.
  func id() throws -> Int64 {
    if file["place"] == place, let id = file["id"].flatMap({ Int64($0, radix: 16) }) { return id }
    let id = Int64.random(in: 1 << 60...Int64.max)
    (file["place"], file["id"]) = (place, String(id, radix: 16))
    try file.save()
    return id
  }
}
