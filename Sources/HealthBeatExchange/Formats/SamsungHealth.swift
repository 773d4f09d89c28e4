extension TableFormat {
  static let samsungHealth = TableFormat(name: "Samsung Health") {
    $0.has("start time", "weight", "time offset", "body fat")
      || ($0.hasTitle("com.samsung.health.weight") && $0.has("start time", "weight"))
  } arrange: { layout, head in
    layout.setWeight(head.column("weight"), unit: .kilograms)
    (layout.date, layout.time) = (head.column("start time"), nil)
    layout.isUTC = true
  }
}
