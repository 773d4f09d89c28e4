/// What a person records on the scale.
public struct WeighIn: Hashable, Sendable {
  /// The most characters that a note may have.
  public static let noteLimit = 10_000
  /// A limit in bytes too stops a single character that has endless combining marks.
  private static let noteByteLimit = 40 * noteLimit

  public var moment: Moment
  public var weight: Weight
  public var bodyFat: BodyFat?
  /// Plain text, never empty. `note(from:)` makes one from what was typed.
  public var note: String?

  public init(moment: Moment, weight: Weight, bodyFat: BodyFat? = nil, note: String? = nil) {
    self.moment = moment
    self.weight = weight
    self.bodyFat = bodyFat
    self.note = note
  }

  /// The note to keep for some text. Returns nil for blank text. NUL characters are dropped,
  /// because C strings end at them.
  public static func note(from text: String) throws(InputError) -> String? {
    let byteCount = text.utf8.count
    guard byteCount <= noteLimit || (byteCount <= noteByteLimit && text.count <= noteLimit) else {
      throw .noteTooLong
    }
    let note =
      text.utf8.contains(0) ? String(decoding: text.utf8.filter { $0 != 0 }, as: UTF8.self) : text
    return note.allSatisfy(\.isWhitespace) ? nil : note
  }
}

/// A weigh-in that is in a diary.
public struct Entry: Hashable, Identifiable, Sendable {
  public let id: EntryID
  /// When the entry was first saved, which orders entries that share a moment.
  public let created: Stamp
  public var weighIn: WeighIn

  public init(id: EntryID, created: Stamp, weighIn: WeighIn) {
    self.id = id
    self.created = created
    self.weighIn = weighIn
  }

  public var moment: Moment { weighIn.moment }
  public var date: LocalDate { weighIn.moment.date }
  public var weight: Weight { weighIn.weight }

  /// Whether this entry comes first in a history: by moment, then by creation, then by id.
  package func precedes(_ other: Entry) -> Bool {
    let key = moment.sortKey
    let otherKey = other.moment.sortKey
    guard key == otherKey else { return key < otherKey }
    return created == other.created ? id.bits < other.id.bits : created < other.created
  }
}
