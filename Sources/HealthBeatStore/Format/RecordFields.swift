import HealthBeatModel

/// A revision of a record as the plain numbers and text that are stored. The SQL row, the checksum
/// and the sync line each write these out in a way of their own.
struct RecordFields {
  var recordID: Int64
  var created: Stamp
  var kind: String
  /// The name and then the value of each field, escaped and with tabs between them.
  var body: String
  var stamp: Stamp
  var parent: Stamp?
  var isDeletion: Bool
}

extension RecordFields {
  /// Room for every field of a measurement, so that reading one allocates once.
  private static let usualFieldCount = 8

  init(_ revision: RecordRevision) {
    let record = revision.item.content
    var bytes: [UInt8] = []
    for field in record.sortedFields {
      if !bytes.isEmpty { bytes.append(EscapedText.tab) }
      EscapedText.write(field.key, to: &bytes)
      bytes.append(EscapedText.tab)
      EscapedText.write(field.value, to: &bytes)
    }
    self.init(
      recordID: revision.item.id.bits,
      created: revision.item.created,
      kind: record.kind,
      body: String(decoding: bytes, as: UTF8.self),
      stamp: revision.stamp,
      parent: revision.parent,
      isDeletion: revision.isDeletion)
  }

  /// The revision, or nil if it is not laid out as a release writes it. What the fields say is not
  /// judged, because a later release may mean something else by them.
  var revision: RecordRevision? {
    var body = body
    guard let fields = body.withUTF8(Self.fields), Stamp.validClocks.contains(created.clock),
      stamp.isValid(after: parent)
    else { return nil }
    let item = StoredRecord(
      id: RecordID(bits: recordID), created: created, content: Record(kind: kind, fields: fields))
    return RecordRevision(item: item, stamp: stamp, parent: parent, isDeletion: isDeletion)
  }

  /// Returns nil if a name has no value, or comes twice.
  private static func fields(in body: UnsafeBufferPointer<UInt8>) -> [String: String]? {
    guard !body.isEmpty else { return [:] }
    var start = 0

    func nextText() -> String? {
      guard start <= body.count else { return nil }
      let end = body[start...].firstIndex(of: EscapedText.tab) ?? body.count
      defer { start = end + 1 }
      return EscapedText.read(UnsafeBufferPointer(rebasing: body[start..<end]))
    }

    var fields = [String: String](minimumCapacity: usualFieldCount)
    while start <= body.count {
      guard let name = nextText(), let value = nextText(),
        fields.updateValue(value, forKey: name) == nil
      else { return nil }
    }
    return fields
  }
}

extension Record {
  /// The record without NUL characters, at which stored text ends.
  var storable: Record {
    func hasNUL(_ text: String) -> Bool { text.utf8.contains(0) }
    func cleaned(_ text: String) -> String {
      String(decoding: text.utf8.filter { $0 != 0 }, as: UTF8.self)
    }

    guard hasNUL(kind) || fields.contains(where: { hasNUL($0.key) || hasNUL($0.value) }) else {
      return self
    }
    let cleanFields = sortedFields.map { (cleaned($0.key), cleaned($0.value)) }
    return Record(kind: cleaned(kind), fields: Dictionary(cleanFields) { first, _ in first })
  }
}
