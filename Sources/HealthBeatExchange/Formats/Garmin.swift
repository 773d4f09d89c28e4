extension AppFormat {
  /// Each date is on a row of its own, above the rows with its times. The general table reader
  /// handles that layout, so this format only supplies the app's name.
  static let garmin = AppFormat(
    name: "Garmin Connect",
    recognises: { $0.hasHeadings("time", "weight", "change", "bmi", "skeletal muscle mass") })
}
