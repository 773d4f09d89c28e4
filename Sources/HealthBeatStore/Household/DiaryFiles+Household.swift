import Glibc
import HealthBeatModel
import Platform

// The first person's folder is also the household's. Each further person has a folder within it,
// `people/ID`.
extension DiaryFiles {
  private static let peopleName = "people"

  /// The person whose diary this is.
  package var person: PersonID {
    guard Files.name(of: Files.folder(of: folder)) == Self.peopleName else { return .first }
    return PersonID(Files.name(of: folder)) ?? .first
  }

  /// The files of the first person.
  package var household: DiaryFiles {
    person == .first ? self : DiaryFiles(folder: Files.folder(of: Files.folder(of: folder)))
  }

  /// The folder that holds the further people's folders. Someone who is alone has none.
  package var peopleFolder: String { "\(household.folder)/\(Self.peopleName)" }

  /// The files of someone in the same household. They need not exist.
  package func files(of person: PersonID) -> DiaryFiles {
    person == .first ? household : DiaryFiles(folder: "\(peopleFolder)/\(person)")
  }

  /// The files of everyone who has a folder, removed people too. The first person comes first.
  package func everyonesFiles() throws -> [DiaryFiles] {
    guard Files.exists(peopleFolder) else { return [household] }
    let ids = try Files.names(in: peopleFolder).compactMap(PersonID.init).filter { $0 != .first }
    return [household] + ids.map(files)
  }

  /// Whether a diary has been started here. One that is lost still has its snapshots.
  package var hasDiary: Bool { Files.exists(diary) || Files.exists(snapshots) }

  /// Runs `body` while nobody else adds, renames or removes a person. Afterwards the people's
  /// folder is touched, which tells an open window to look at the household again.
  package func withHouseholdLock<Value>(timeout: Double, _ body: () throws -> Value) throws -> Value
  {
    try household.writing { try Files.makeFolder(peopleFolder) }
    defer { utimes(peopleFolder, nil) }
    return try withLock(on: peopleFolder, timeout: timeout, body)
  }
}
