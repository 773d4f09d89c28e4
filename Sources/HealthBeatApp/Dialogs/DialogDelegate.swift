/// What a `Dialog` asks of the feature that it belongs to. Each member has a default.
@MainActor
protocol DialogDelegate: AnyObject {
  /// While this is true, the card cannot be thrown away. False by default.
  var hasUnsavedChanges: Bool { get }
  /// Asked on Escape, Cancel, Close and a throw. Returning false keeps the dialog open.
  func dialogShouldCancel() -> Bool
  func dialogDidClose()
  /// Called when a dialog in front of this one has closed.
  func dialogDidReturnToTop()
}

extension DialogDelegate {
  var hasUnsavedChanges: Bool { false }
  func dialogShouldCancel() -> Bool { true }
  func dialogDidClose() {}
  func dialogDidReturnToTop() {}
}
