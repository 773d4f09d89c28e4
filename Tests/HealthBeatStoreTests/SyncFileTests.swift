import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatStore

struct SyncFileTests {
  /// A file with a right checksum around lines whose values are written with spaces between them.
  private func file(_ lines: String..., signature: String = "sync") -> [UInt8] {
    let rows = (["device desk"] + lines).map { String($0.map { $0 == " " ? "\t" : $0 }) + "\n" }
    let body = Array(("health-beat \(signature) 1\n" + rows.joined()).utf8)
    return body + "end\t\(sha256(body))\n".utf8
  }

  @Test func theCommittedFileIsWrittenBackByteForByte() throws {
    let bytes = try Files.read(projectRoot + "/Tests/Fixtures/version-1/sync.hbsync")
    #expect(try SyncFile(bytes: bytes).bytes == bytes)
  }

  @Test(arguments: ["", "\\N", "\\", "a\tb\r\nend\t", "体重 🙂"])
  func anyTextTravels(text: String) throws {
    let setting = SettingRevision(
      key: text, value: text, stamp: Stamp(clock: 1, device: 1), parent: nil)
    let file = SyncFile(deviceName: text, revisions: RevisionBatch(settings: [setting]))
    #expect(try SyncFile(bytes: file.bytes) == file)
  }

  @Test func everyCutAndEveryChangedByteIsNoticed() throws {
    let whole = file(
      "entry 7 1 1 20000 0 60 80000 0 21500 note 5 1 1 1 0", "setting unit kg 5 1 1 1")
    #expect(try SyncFile(bytes: whole).revisions.count == 2)
    for index in whole.indices {
      var changed = whole
      changed[index] ^= 1
      #expect(throws: SyncFile.Defect.self) { try SyncFile(bytes: changed) }
      #expect(throws: SyncFile.Defect.self) { try SyncFile(bytes: Array(whole[..<index])) }
    }
  }

  @Test(arguments: [
    "setting unit kg 9223372036854775807 1 1 1", "setting unit kg 99999999999999999999 1 1 1",
    "setting unit kg -5 1 -9 1", "setting unit kg 5 1 5 1", "setting unit kg \\N 1 1 1",
    "setting unit kg 5 1 1", "setting unit kg 5 1 1 1 1", "setting unit k\\g 5 1 1 1",
    "setting unit k\0g 5 1 1 1", "mood fine",
    "entry 7 1 1 20000 0 60 9223372036854775807 0 21500 note 5 1 1 1 0",
    "entry 7 1 1 9223372036854775807 0 60 80000 0 21500 note 5 1 1 1 0",
    "entry 7 1 1 20000 0 9999 80000 0 21500 note 5 1 1 1 0",
    "entry 7 1 1 20000 0 60 80000 0 100000 note 5 1 1 1 0",
  ])
  func aLineThatNoReleaseWritesSpoilsTheFile(line: String) {
    #expect(throws: SyncFile.Defect.damaged) { try SyncFile(bytes: file(line)) }
  }

  @Test func theCommittedFileOfRecordsIsWrittenBackByteForByte() throws {
    let bytes = try Files.read(projectRoot + "/Tests/Fixtures/version-2/sync.hbrecords")
    #expect(try SyncFile(bytes: bytes, kind: .records).bytes == bytes)
    #expect(throws: SyncFile.Defect.damaged) { try SyncFile(bytes: bytes, kind: .weighIns) }
  }

  @Test(arguments: [
    "record 7 1 1 mood 5 1 1 1 0", "record 7 1 1 mood 5 1 1 1 0 a",
    "record 7 1 1 mood 5 1 1 1 0 a b ",
    "record 7 1 1 mood 5 1 1 1 0 a b a c", "record 7 1 1 mood 5 1 1 1 0 a \\N",
    "record 7 1 1 mood 5 1 1 1 0 a b\0", "record 7 1 1 \\N 5 1 1 1 0 a b",
    "record 7 1 1 mood 5 1 5 1 0 a b", "record 7 -1 1 mood 5 1 1 1 0 a b",
    "setting unit kg 5 1 1 1",
  ])
  func aLineThatNoReleaseWritesSpoilsAFileOfRecords(line: String) throws {
    let sound = file("record 7 1 1 mood 5 1 1 1 0 a b", signature: "records")
    #expect(try SyncFile(bytes: sound, kind: .records).revisions.count == 1)
    #expect(throws: SyncFile.Defect.damaged) {
      try SyncFile(bytes: file(line, signature: "records"), kind: .records)
    }
  }

  @Test func aStampAtTheVeryEndCannotSpoilTheDiary() throws {
    let shared = try ScratchFolder()
    let computer = try Computer(syncing: shared)
    let last = Stamp.validClocks.upperBound - 1
    try Files.write(file("setting unit lb \(last) 1 1 1"), to: shared.path + "/a.hbsync")
    try computer.sync.run()
    #expect(throws: StoreError.self) { try computer.store.changeSettings { $0.unit = .stones } }
    try computer.add("still works")
    try computer.sync.run()
    #expect(try SyncFile(reading: computer.syncFile).revisions.count == 2)
  }
}
