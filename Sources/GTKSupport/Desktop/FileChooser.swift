import CAdwaita
import Platform

/// What a file chooser asks the user for.
package enum FileChoice {
  case file
  case folder
  case newFile(suggestedName: String)
}

// In a sandbox, GTK shows these choosers through the desktop's portal.
extension Widget {
  private typealias ChooserCallback = @MainActor ([String]) -> Void

  /// Shows a chooser over this widget's window. The handler is not called if the user cancels.
  package func choose<Target: Owner>(
    _ choice: FileChoice, title: String, owner: Target,
    then handler: @escaping @MainActor (Target, _ path: String) -> Void
  ) {
    let callback: ChooserCallback = { [weak owner] paths in
      if let owner, let path = paths.first { handler(owner, path) }
    }
    switch choice {
    case .file: showChooser(HB_CHOOSE_FILE, title: title, callback)
    case .folder: showChooser(HB_CHOOSE_FOLDER, title: title, callback)
    case .newFile(let name): showChooser(HB_CHOOSE_NEW_FILE, title: title, name: name, callback)
    }
  }

  /// Asks for one or more existing files. The handler is not called if the user cancels.
  package func chooseFiles<Target: Owner>(
    title: String, owner: Target,
    then handler: @escaping @MainActor (Target, _ paths: [String]) -> Void
  ) {
    showChooser(HB_CHOOSE_FILES, title: title) { [weak owner] paths in
      if let owner, !paths.isEmpty { handler(owner, paths) }
    }
  }

  private func showChooser(
    _ kind: HbChoice, title: String, name: String? = nil, _ callback: @escaping ChooserCallback
  ) {
    hb_choose(
      widget, kind, title, name,
      { files, data in
        let count = files.map(g_list_model_get_n_items) ?? 0
        let paths = (0..<count).map { index in
          let file = g_list_model_get_item(files, index)
          defer { g_object_unref(file) }
          return path(ofFile: file)
        }
        withCallbackData(data, as: ChooserCallback.self) { $0(paths) }
        releaseRetained(data)
      }, Retained<ChooserCallback>.pointer(to: callback))
  }
}
