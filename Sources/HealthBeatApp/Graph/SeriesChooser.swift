import GTKSupport
import HealthBeatChart
import HealthBeatModel
import HealthBeatWording
import Platform

/// The button above the chart that names the series. Its menu chooses another, lays a second one
/// over it, and lists the phases. A diary of weights alone has no such button.
@MainActor
final class SeriesChooser: Owner {
  private static let longestTitle = 30
  /// The menu lists this many of the latest phases. The chart and its keys reach the others.
  private static let mostPhases = 20

  let lifetime = Lifetime()
  private let button: MenuButton
  private let label: Label
  private let state: StoredState
  /// The series that the diary has.
  private var kinds: [SeriesKind] = []
  private var phases: [Saved<DiaryEvent>] = []

  /// `interface` is graph.ui.
  init(in interface: Interface, state: StoredState) {
    button = interface["series-button"]
    label = interface["series-name"]
    self.state = state
    button.setMenu(owner: self) { $0.menuEntries }
  }

  /// The series to show: the one that was last chosen, or else the first that the diary has.
  var main: SeriesKind { kind(withKey: state[.graphSeries]) ?? kinds.first ?? .weight }

  var second: SeriesKind? {
    kind(withKey: state[.secondGraphSeries]).flatMap { $0 == main ? nil : $0 }
  }

  /// Whether there is anything to choose, or a series to name that is not the weight.
  var isOffered: Bool { kinds.contains { $0 != .weight } || (!kinds.isEmpty && !phases.isEmpty) }

  func update(for diary: Diary) {
    kinds = diary.seriesKinds
    phases = diary.records.events.filter { $0.value.kind == .phase }
    button.isVisible = isOffered
    label.text = main.title
    button.setAccessibleDescription(main.title)
  }

  /// Choosing the series that is laid over the main one swaps the two.
  func chooseMain(key: String) {
    if key == second?.key { state[.secondGraphSeries] = main.key }
    state[.graphSeries] = key
  }

  /// An empty key takes the second series away.
  func chooseSecond(key: String) { state[.secondGraphSeries] = key }

  private func kind(withKey key: String) -> SeriesKind? { kinds.first { $0.key == key } }

  private var menuEntries: [MenuEntry] {
    func choices(of kinds: [SeriesKind], action: GraphAction) -> [MenuEntry] {
      kinds.map { .choice(Self.title(of: $0), action: action, target: $0.key) }
    }
    var submenus: [MenuEntry] = []
    if kinds.count > 1 {
      let nothing = MenuEntry.choice(tr("_Nothing"), action: GraphAction.chooseSecond, target: "")
      let others = choices(of: kinds.filter { $0 != main }, action: .chooseSecond)
      submenus.append(.submenu(tr("_Compare With"), [nothing] + others))
    }
    if !phases.isEmpty {
      submenus.append(
        .submenu(tr("_Phases"), phases.suffix(Self.mostPhases).reversed().map(Self.entry)))
    }
    return [.section(choices(of: kinds, action: .chooseSeries)), .section(submenus)]
  }

  private static func entry(for phase: Saved<DiaryEvent>) -> MenuEntry {
    let name = phase.value.label.oneLineExcerpt(length: longestTitle)
    return .choice(
      MenuEntry.title(showing: "\(name) · \(phase.value.date.calendarMonth.shortText)"),
      action: GraphAction.choosePhase, target: phase.id.description)
  }

  private static func title(of kind: SeriesKind) -> String {
    switch kind {
    case .weight: tr("_Weight")
    case .bodyFat: tr("_Body Fat")
    default: MenuEntry.title(showing: kind.title.oneLineExcerpt(length: longestTitle))
    }
  }
}
