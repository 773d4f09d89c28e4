import Platform

extension TableFormat {
  static let openScale2 = TableFormat(name: "openScale") {
    $0.has("date time", "weight", "fat", "comment", "muscle", "water")
  } arrange: { layout, head in
    layout.setWeight(head.column("weight"), unit: .kilograms)
    layout.fat = head.column("fat").map(Layout.Fat.share)
    layout.dateOrder = .dayFirst
  }

  /// In the unit that the app was set to, which the file does not state.
  static let openScale3 = TableFormat(name: "openScale") {
    $0.has("date", "time", "weight", "body fat", "lbm", "comment")
  }
}
