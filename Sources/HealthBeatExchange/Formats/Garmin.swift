extension AppFormat {
  /// Each date is on a row of its own, above the rows with its times. Any table may be laid out so,
  /// and therefore this format only names the app.
  static let garmin = AppFormat(
    name: "Garmin Connect",
    recognises: { $0.hasHeadings("time", "weight", "change", "bmi", "skeletal muscle mass") })
}
