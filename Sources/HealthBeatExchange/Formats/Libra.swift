extension TableFormat {
  /// The shared reader finds the unit in the `#Units:` line.
  static let libra = TableFormat(name: "Libra") {
    $0.hasTitle("#version") && $0.has("date", "weight", "weight trend")
  } arrange: { layout, head in
    layout.note = layout.note ?? head.column("log")
  }
}
