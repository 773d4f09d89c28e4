extension TableFormat {
  /// Once called Mi Fit.
  static let zeppLife = TableFormat(name: "Zepp Life") {
    $0.has("weight", "fat rate", "body water rate")
  } arrange: { layout, head in
    layout.setWeight(head.column("weight"), unit: .kilograms)
    layout.isUTC = true
  }
}
