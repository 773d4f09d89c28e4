/// Why a value was refused. The cases carry no wording, so that each program can word and
/// translate them. Later releases may add cases.
public enum InputError: Error, Hashable, Sendable {
  case empty
  case notANumber
  /// A number such as `8e1`.
  case exponent
  case unknownUnit(String)
  /// A bare number that is too large to be meant as stones.
  case unitNeeded
  /// Fourteen or more pounds beside stones, or sixteen or more ounces beside pounds.
  case tooManyPounds
  /// `suggestion` is the weight that a forgotten decimal mark would explain.
  case weightOutOfRange(suggestion: Weight?)
  case bodyFatOutOfRange
  case heightOutOfRange
  case notADate
  case notATime
  case dateOutOfRange
  case noteTooLong
  /// A goal's band whose first weight is above its second.
  case reversedBand
}
