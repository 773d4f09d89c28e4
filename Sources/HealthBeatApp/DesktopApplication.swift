import GTKSupport
import Platform

/// `health-beat` without a command.
@MainActor
package enum DesktopApplication {
  /// Whether these words after the program's name ask for the window.
  package static func isWanted(by words: [String]) -> Bool {
    words.first.map(["--add", "--open", "--demo"].contains) ?? true
  }

  /// Runs until the window closes, and returns the exit status.
  package static func run(_ words: [String]) throws -> Int32 {
    let demo = words.first == "--demo" ? try DemoDiary() : nil
    // The diary loads on its own thread while GTK starts.
    let session = Session(folder: demo?.folder ?? Product.dataFolder)
    let application = Application(
      id: Product.id, name: "Health Beat", isUnique: demo == nil, resources: resourcesInBase64)
    var window: MainWindow?
    func show() -> MainWindow {
      let shown = window ?? MainWindow(of: application, session: session, isTemporary: demo != nil)
      window = shown
      shown.present()
      return shown
    }
    let actions = Actions(of: application)
    actions.add("add") { show().addWeighIn() }
    application.on("activate") { _ = show() }
    application.onOpen { show().importFiles($0) }
    defer {
      window?.finishWork()
      demo?.remove()
    }
    return try application.run(
      action: words.first == "--add" ? "add" : nil,
      files: words.first == "--open" ? Array(words.dropFirst()) : [])
  }
}
