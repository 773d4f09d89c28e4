/// What a person records on the scale.
public struct WeighIn: Hashable, Sendable {
  public static let noteLimit = 10_000

  public var moment: Moment
  public var weight: Weight
  public var bodyFat: BodyFat?
  /// Plain text, never empty. `note(from:)` makes one from what was typed.
  public var note: String?

  public init(moment: Moment, weight: Weight, bodyFat: BodyFat? = nil, note: String? = nil) {
    (self.moment, self.weight, self.bodyFat, self.note) = (moment, weight, bodyFat, note)
  }

  /// The note to keep for some text: none for blank text, and never a NUL, where C strings end.
  public static func note(from text: String) throws(InputError) -> String? {
    // The limit in bytes stops one character with endless combining marks.
    let size = text.utf8.count
    guard size <= noteLimit || (size <= 40 * noteLimit && text.count <= noteLimit) else {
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
  /// Orders entries that share a moment.
  public let created: Stamp
  public var weighIn: WeighIn

  public init(id: EntryID, created: Stamp, weighIn: WeighIn) {
    (self.id, self.created, self.weighIn) = (id, created, weighIn)
  }

  public var moment: Moment { weighIn.moment }
  public var date: LocalDate { weighIn.moment.date }
  public var weight: Weight { weighIn.weight }

  func precedes(_ other: Entry) -> Bool {
    let (mine, theirs) = (moment.sortKey, other.moment.sortKey)
    return mine == theirs ? (created, id.bits) < (other.created, other.id.bits) : mine < theirs
  }
}
