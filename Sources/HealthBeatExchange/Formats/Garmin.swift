extension TableFormat {
  /// Each date is on a row of its own above its times, which the shared reader allows for.
  static let garmin = TableFormat(name: "Garmin Connect") {
    $0.has("time", "weight", "change", "bmi", "skeletal muscle mass")
  }
}
