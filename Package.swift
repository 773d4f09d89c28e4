// swift-tools-version: 6.0
import PackageDescription

/// Meson sets this for its development profile.
let isDevelopment = Context.environment["HEALTH_BEAT_PROFILE"] == "development"

func cLibrary(_ name: String, _ pkgConfig: String, apt: String) -> Target {
  .systemLibrary(
    name: name, path: "Sources/C/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt])])
}

func tests(of module: String) -> Target {
  .testTarget(name: "\(module)Tests", dependencies: [.target(name: module), "TestSupport"])
}

let package = Package(
  name: "HealthBeat",
  products: [
    .executable(name: "health-beat", targets: ["HealthBeat"]),
    .library(name: "HealthBeatModel", targets: ["HealthBeatModel"]),
  ],
  targets: [
    .executableTarget(name: "HealthBeat", dependencies: ["HealthBeatApp", "HealthBeatCLI"]),
    .target(
      name: "HealthBeatApp",
      dependencies: ["GTKSupport", "HealthBeatOperations"],
      plugins: ["CompileData"]),
    .target(name: "HealthBeatCLI", dependencies: ["HealthBeatOperations"]),
    .target(
      name: "HealthBeatOperations",
      dependencies: [
        "HealthBeatChart", "HealthBeatExchange", "HealthBeatScales", "HealthBeatStore",
      ]),
    .target(name: "HealthBeatChart", dependencies: ["HealthBeatWording", "CCairo"]),
    .target(
      name: "HealthBeatExchange",
      dependencies: ["HealthBeatWording", "CArchive", "CExpat", "CICU", "CSQLite"],
      // ICU's converters are in this library, which newer ICU leaves out of icu-i18n's flags.
      linkerSettings: [.linkedLibrary("icuuc")]),
    .target(name: "HealthBeatScales", dependencies: ["HealthBeatModel", "Platform"]),
    .target(name: "HealthBeatStore", dependencies: ["HealthBeatModel", "Platform", "CSQLite"]),
    .target(name: "HealthBeatWording", dependencies: ["HealthBeatModel", "Platform"]),
    .target(
      name: "Platform", dependencies: ["HealthBeatModel", "CGLib"],
      swiftSettings: isDevelopment ? [.define("DEVELOPMENT")] : [], plugins: ["CompileData"]),
    .target(name: "GTKSupport", dependencies: ["HealthBeatWording", "CAdwaita", "CCairo"]),
    .target(name: "HealthBeatModel"),

    cLibrary("CAdwaita", "libadwaita-1", apt: "libadwaita-1-dev"),
    cLibrary("CArchive", "libarchive", apt: "libarchive-dev"),
    cLibrary("CCairo", "pangocairo", apt: "libpango1.0-dev"),
    cLibrary("CExpat", "expat", apt: "libexpat1-dev"),
    cLibrary("CGLib", "gio-unix-2.0", apt: "libglib2.0-dev"),
    cLibrary("CICU", "icu-i18n", apt: "libicu-dev"),
    cLibrary("CSQLite", "sqlite3", apt: "libsqlite3-dev"),
    .plugin(name: "CompileData", capability: .buildTool()),

    .executableTarget(
      name: "ChartBenchmark", dependencies: ["HealthBeatChart"],
      path: "Benchmarks/Chart"),
    .executableTarget(
      name: "window-lifetime", dependencies: ["HealthBeatApp"], path: "Tests/WindowLifetime"),
    .target(name: "TestSupport", dependencies: ["HealthBeatWording"], path: "Tests/TestSupport"),
    tests(of: "HealthBeatApp"),
    tests(of: "HealthBeatChart"),
    tests(of: "HealthBeatExchange"),
    tests(of: "HealthBeatModel"),
    tests(of: "HealthBeatOperations"),
    tests(of: "HealthBeatScales"),
    tests(of: "HealthBeatStore"),
    tests(of: "HealthBeatWording"),
    tests(of: "Platform"),
  ]
)

// A file imports every module whose members it uses, so its imports tell what it depends on.
for target in package.targets where [.regular, .executable, .test].contains(target.type) {
  let earlierSettings = target.swiftSettings ?? []
  target.swiftSettings = earlierSettings + [.enableUpcomingFeature("MemberImportVisibility")]
}
