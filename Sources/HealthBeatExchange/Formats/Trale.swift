extension AppFormat {
  /// The file starts with a comment that ends in "with trale." The rest needs no special handling.
  static let trale = AppFormat(
    name: "trale",
    recognises: { table in
      table.titles.contains { $0.cells.joined(separator: " ").folded.hasSuffix("with trale.") }
    })
}
