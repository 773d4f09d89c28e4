/// An app's table. The shared reader guesses its layout like any other's, and the format adds what
/// the file does not say.
struct TableFormat: Sendable {
  let name: String
  let recognises: @Sendable (TableHead) -> Bool
  var arrange: @Sendable (inout Layout, TableHead) -> Void = { _, _ in }

  /// MyFitnessPal and wger write what a person would, so they need no format.
  static let all: [TableFormat] = [
    healthBeat, openScale2, openScale3, libra, trale, hackersDiet, samsungHealth, zeppLife,
    fitbitTakeout, fitbitAccount, garmin, googleFit, renpho, withings,
  ]
}
