import GTKSupport
import HealthBeatModel
import Platform

// What the window remembers between launches. data/schema.gschema.xml.in describes each key.

extension StateKey<Int> {
  static var windowWidth: Self { Self("window-width") }
  static var windowHeight: Self { Self("window-height") }
}

extension StateKey<Bool> {
  static var windowMaximized: Self { Self("window-maximized") }
  static var reportOmitsBodyFat: Self { Self("report-omits-body-fat") }
  static var reportOmitsNotes: Self { Self("report-omits-notes") }
}

extension StateKey<String> {
  static var tab: Self { Self("page") }
  static var person: Self { Self("person") }
  static var graphRange: Self { Self("range") }
  static var graphSeries: Self { Self("series") }
  static var secondGraphSeries: Self { Self("second-series") }
  static var celebratedGoal: Self { Self("celebrated-goal") }
  static var reportName: Self { Self("report-name") }
}

extension StateKey<[String]> {
  static var hiddenGraphLayers: Self { Self("hidden-layers") }
}

extension StoredState {
  /// The application's state. With `isTemporary` it stays in memory.
  convenience init(isTemporary: Bool) {
    self.init(
      id: Product.id, schemaFolder: Product.shareFolder + "/glib-2.0/schemas",
      isTemporary: isTemporary)
  }

  /// Returns the state that is one person's own, such as their graph's options.
  func of(_ person: PersonID) -> StoredState {
    person == .first ? self : child(id: Product.id + ".Person", folder: "people/\(person)")
  }
}
