/// What stands between the cells of a line.
enum Delimiter: Equatable {
  case character(UInt8)
  /// Any run of spaces and tabs.
  case spaces

  static let comma = Delimiter.character(.comma)
  static let tab = Delimiter.character(.tab)

  /// The byte at which a line is cut. For `spaces` it is the tab, and the line is cut at its spaces
  /// in a later step.
  var byte: UInt8 {
    guard case .character(let byte) = self else { return .tab }
    return byte
  }
}
