import GTKSupport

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
  static var graphRange: Self { Self("range") }
  static var graphSeries: Self { Self("series") }
  static var secondGraphSeries: Self { Self("second-series") }
  static var celebratedGoal: Self { Self("celebrated-goal") }
  static var reportName: Self { Self("report-name") }
}

extension StateKey<[String]> {
  static var hiddenGraphLayers: Self { Self("hidden-layers") }
}
