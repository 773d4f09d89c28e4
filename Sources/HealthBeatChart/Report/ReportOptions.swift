/// What a report holds besides the weights.
package struct ReportOptions: Equatable, Sendable {
  /// A longer name is cut off, so that the figures keep their room on the first page.
  private static let longestName = 100

  /// Whose report it is. It may be empty.
  package var name: String
  package var includesBodyFat: Bool
  package var includesNotes: Bool

  package init(name: String = "", includesBodyFat: Bool = true, includesNotes: Bool = true) {
    self.name = name
    self.includesBodyFat = includesBodyFat
    self.includesNotes = includesNotes
  }

  /// The name on one line, or nil if there is none.
  var printedName: String? {
    let words = name.prefix(Self.longestName).split(whereSeparator: \.isWhitespace)
    return words.isEmpty ? nil : words.joined(separator: " ")
  }
}
