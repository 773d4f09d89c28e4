import HealthBeatModel

// A line of a sync file is its kind and then its values, with tabs between them. Every release
// reads these lines and rejects a file with any other, so their layout may never change.

private let tab = EscapedText.tab
private let nullMark = Array(#"\N"#.utf8)

/// Writes the lines of a sync file.
struct SyncLineWriter {
  static let lineFeed = EscapedText.lineFeed

  private(set) var bytes: [UInt8]

  init(firstLine: String) { bytes = firstLine.utf8 + [Self.lineFeed] }

  /// Writes a line that has one value.
  mutating func writeLine(_ kind: String, text: String) {
    bytes += kind.utf8
    write(text: text)
    bytes.append(Self.lineFeed)
  }

  mutating func writeLine(for revision: Revision) {
    let fields = EntryFields(revision)
    bytes += "entry".utf8
    write(fields.entryID)
    write(stamp: fields.created)
    write(fields.day)
    write(fields.second)
    write(fields.utcOffset)
    write(fields.weight)
    write(fields.isInPounds ? 1 : 0)
    write(fields.bodyFat)
    write(text: fields.note)
    write(stamp: fields.stamp)
    write(stamp: fields.parent)
    write(fields.isDeletion ? 1 : 0)
    bytes.append(Self.lineFeed)
  }

  mutating func writeLine(for revision: SettingRevision) {
    bytes += "setting".utf8
    write(text: revision.key)
    write(text: revision.value)
    write(stamp: revision.stamp)
    write(stamp: revision.parent)
    bytes.append(Self.lineFeed)
  }

  mutating func writeLine(for revision: RecordRevision) {
    let stored = RecordFields(revision)
    bytes += "record".utf8
    write(stored.recordID)
    write(stamp: stored.created)
    write(text: stored.kind)
    write(stamp: stored.stamp)
    write(stamp: stored.parent)
    write(stored.isDeletion ? 1 : 0)
    // The fields are escaped already, and take up the rest of the line.
    bytes.append(tab)
    bytes += stored.body.utf8
    bytes.append(Self.lineFeed)
  }

  private mutating func write(_ number: Int64?) {
    bytes.append(tab)
    guard let number else {
      bytes += nullMark
      return
    }
    bytes += String(number).utf8
  }

  private mutating func write(stamp: Stamp?) {
    write(stamp?.clock)
    write(stamp?.device)
  }

  private mutating func write(text: String?) {
    bytes.append(tab)
    guard let text else {
      bytes += nullMark
      return
    }
    EscapedText.write(text, to: &bytes)
  }
}

/// Reads the values of one line, from left to right. Anything that no release writes throws.
struct SyncLineReader {
  /// The line's first word, such as `entry`.
  let kind: String
  /// What has not been read yet. It starts with a tab unless it is empty.
  private var rest: ArraySlice<UInt8>

  init(_ line: ArraySlice<UInt8>) {
    let word = line.prefix { $0 != tab }
    kind = String(decoding: word, as: UTF8.self)
    rest = line[word.endIndex...]
  }

  /// Reads a line of the given kind that has one value.
  static func text(of line: ArraySlice<UInt8>, kind: String) throws(SyncFile.Defect) -> String {
    var reader = SyncLineReader(line)
    guard reader.kind == kind, let text = try reader.optionalText(), reader.rest.isEmpty else {
      throw .damaged
    }
    return text
  }

  mutating func entryRevision() throws(SyncFile.Defect) -> Revision {
    let fields = try EntryFields(
      entryID: number(),
      created: stamp(),
      day: number(),
      second: optionalNumber(),
      utcOffset: optionalNumber(),
      weight: number(),
      isInPounds: number() != 0,
      bodyFat: optionalNumber(),
      note: optionalText(),
      stamp: stamp(),
      parent: optionalStamp(),
      isDeletion: number() != 0)
    guard rest.isEmpty, let revision = fields.revision else { throw .damaged }
    return revision
  }

  mutating func settingRevision() throws(SyncFile.Defect) -> SettingRevision {
    guard let key = try optionalText() else { throw .damaged }
    let revision = try SettingRevision(
      key: key, value: optionalText(), stamp: stamp(), parent: optionalStamp())
    guard rest.isEmpty, revision.stamp.isValid(after: revision.parent) else { throw .damaged }
    return revision
  }

  mutating func recordRevision() throws(SyncFile.Defect) -> RecordRevision {
    let id = try number()
    let created = try stamp()
    guard let kind = try optionalText() else { throw .damaged }
    let ownStamp = try stamp()
    let parent = try optionalStamp()
    let isDeletion = try number() != 0
    guard rest.popFirst() == tab else { throw .damaged }
    let stored = RecordFields(
      recordID: id, created: created, kind: kind, body: String(decoding: rest, as: UTF8.self),
      stamp: ownStamp, parent: parent, isDeletion: isDeletion)
    guard let revision = stored.revision else { throw .damaged }
    return revision
  }

  /// Returns the next value's bytes, or nil for NULL.
  private mutating func nextValue() throws(SyncFile.Defect) -> ArraySlice<UInt8>? {
    guard rest.popFirst() == tab else { throw .damaged }
    let value = rest.prefix { $0 != tab }
    rest = rest[value.endIndex...]
    return value.elementsEqual(nullMark) ? nil : value
  }

  private mutating func optionalNumber() throws(SyncFile.Defect) -> Int64? {
    guard let value = try nextValue() else { return nil }
    guard let number = Int64(String(decoding: value, as: UTF8.self)) else { throw .damaged }
    return number
  }

  private mutating func number() throws(SyncFile.Defect) -> Int64 {
    guard let number = try optionalNumber() else { throw .damaged }
    return number
  }

  private mutating func optionalStamp() throws(SyncFile.Defect) -> Stamp? {
    try Stamp(storedClock: optionalNumber(), device: optionalNumber())
  }

  private mutating func stamp() throws(SyncFile.Defect) -> Stamp {
    try Stamp(clock: number(), device: number())
  }

  private mutating func optionalText() throws(SyncFile.Defect) -> String? {
    guard let escaped = try nextValue() else { return nil }
    guard let text = EscapedText.read(escaped) else { throw .damaged }
    return text
  }
}
