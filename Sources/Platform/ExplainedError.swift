import CGLib

/// An error that can tell a person its cause and the way out.
package protocol ExplainedError: Error {
  /// Whole, translated sentences.
  var message: String { get }
  /// Whether the input was wrong or ambiguous, as opposed to a file or the disk failing.
  var isBadInput: Bool { get }
}

/// An error that callers need not tell from others.
package struct Failure: ExplainedError, Equatable {
  package let message: String
  package let isBadInput: Bool

  package init(_ message: String) { (self.message, isBadInput) = (message, false) }
  package init(badInput message: String) { (self.message, isBadInput) = (message, true) }

  /// Takes over a `GError`.
  package init(taking error: UnsafeMutablePointer<GError>?) {
    self.init(String(borrowing: error?.pointee.message) ?? "")
    if let error { g_error_free(error) }
  }
}

extension Error {
  /// What to tell a person.
  package var explanation: String { (self as? any ExplainedError)?.message ?? "\(self)" }
}
