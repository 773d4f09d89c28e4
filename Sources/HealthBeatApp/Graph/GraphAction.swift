import GTKSupport
import HealthBeatChart

/// The actions of the graph's header and menus. graph.ui and menus.ui refer to them by name.
enum GraphAction: ActionName {
  static let group = "graph"

  case chooseRange
  case toggle(Layer)
  /// The same switch as that of the weigh-ins, under the name that suits a series of measurements.
  case toggleMeasurements
  case chooseSeries
  case chooseSecond
  case choosePhase
  case measure
  case copy
  case savePNG
  case saveSVG

  var name: String {
    switch self {
    case .chooseRange: "range"
    case .toggle(let layer): layer.rawValue
    case .toggleMeasurements: "measurements"
    case .chooseSeries: "series"
    case .chooseSecond: "second-series"
    case .choosePhase: "phase"
    case .measure: "measure"
    case .copy: "copy"
    case .savePNG: "save-png"
    case .saveSVG: "save-svg"
    }
  }
}
