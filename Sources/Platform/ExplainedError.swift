import CGLib

/// An error that can tell a person its cause and the way out. The lower modules throw plain typed
/// errors, and the wording modules make them conform to this.
package protocol ExplainedError: Error {
  /// Whole, translated sentences.
  var message: String { get }
  /// Whether the input was wrong or ambiguous, as opposed to a file or the disk failing.
  var isBadInput: Bool { get }
}

/// An error that has been put into words already, and that no caller needs to tell from others.
package struct Failure: ExplainedError, Equatable {
  package let message: String
  package let isBadInput: Bool

  package init(_ message: String) {
    self.message = message
    isBadInput = false
  }

  package init(badInput message: String) {
    self.message = message
    isBadInput = true
  }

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
