/// The window's pages. The raw values are their positions in the pager.
enum Tab: Int, CaseIterable {
  case history
  case graph

  init?(name: String) {
    guard let tab = Self.allCases.first(where: { $0.name == name }) else { return nil }
    self = tab
  }

  /// The tab's name in window.ui and in the stored state.
  var name: String {
    switch self {
    case .history: "history"
    case .graph: "graph"
    }
  }
}
