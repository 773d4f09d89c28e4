extension TableFormat {
  static let renpho = TableFormat(name: "Renpho") { head in
    head.has("bmi", "body fat", "remarks") && !head.columns(.weight).isEmpty
      && (head.has("time of measurement") || head.has("skeletal muscle"))
  } arrange: { layout, head in
    // Several later columns have "weight" in their names too.
    let first = head.columns(.weight)[0]
    layout.setWeight(first, unit: head.headings[first].unit)
  }
}
