import Platform

extension FileError: ExplainedError {
  package var isBadInput: Bool { false }

  package var message: String {
    if isCausedBySandbox { return sandboxLines.joined(separator: "\n") }
    let name = path == "/dev/stdout" ? tr("standard output") : path
    return action == .read
      ? tr("Cannot read “{file}”: {reason}.", name, reason)
      : tr("Cannot write “{file}”: {reason}.", name, reason)
  }

  /// Says that the sandbox hides the file, and what to do about it.
  private var sandboxLines: [String] {
    let waysOut = [
      tr("Share the folder for one command, or for good:"),
      "  flatpak run --filesystem=FOLDER \(Product.id) …",
      "  flatpak override --user --filesystem=FOLDER \(Product.id)",
      tr("A single file that exists can also be handed over:"),
      "  flatpak run --file-forwarding \(Product.id) … @@ FILE @@",
    ]
    switch action {
    case .read:
      return [tr("Cannot read “{file}”: the Flatpak sandbox cannot see it.", path)] + waysOut
    case .write:
      let cause = tr(
        "Cannot write “{file}”: it would stay inside the Flatpak sandbox and be lost.", path)
      let exportWayOut = [
        tr("An export can also go to standard output:"),
        "  flatpak run \(Product.id) export > FILE",
      ]
      return [cause] + waysOut + exportWayOut
    }
  }
}
