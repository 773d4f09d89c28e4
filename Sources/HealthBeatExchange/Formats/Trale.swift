extension TableFormat {
  static let trale = TableFormat(name: "trale") {
    $0.titles.contains { $0.cells.joined(separator: " ").folded.hasSuffix("with trale.") }
  }
}
