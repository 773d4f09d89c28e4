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
      dependencies: ["GTKSupport", "HealthBeatChart", "HealthBeatExchange", "HealthBeatStore"],
      plugins: ["CompileData"]),
    .target(
      name: "HealthBeatCLI",
      dependencies: ["HealthBeatChart", "HealthBeatExchange", "HealthBeatStore"]),
    .target(name: "HealthBeatChart", dependencies: ["HealthBeatModel", "Platform", "CCairo"]),
    .target(
      name: "HealthBeatExchange",
      dependencies: ["HealthBeatModel", "Platform", "CArchive", "CExpat"]),
    .target(name: "HealthBeatStore", dependencies: ["HealthBeatModel", "Platform", "CSQLite"]),
    .target(
      name: "Platform", dependencies: ["HealthBeatModel", "CGLib"],
      swiftSettings: isDevelopment ? [.define("DEVELOPMENT")] : [], plugins: ["CompileData"]),
    .target(name: "GTKSupport", dependencies: ["Platform", "CAdwaita", "CCairo"]),
    .target(name: "HealthBeatModel"),

    cLibrary("CAdwaita", "libadwaita-1", apt: "libadwaita-1-dev"),
    cLibrary("CArchive", "libarchive", apt: "libarchive-dev"),
    cLibrary("CCairo", "pangocairo", apt: "libpango1.0-dev"),
    cLibrary("CExpat", "expat", apt: "libexpat1-dev"),
    cLibrary("CGLib", "gio-2.0", apt: "libglib2.0-dev"),
    cLibrary("CSQLite", "sqlite3", apt: "libsqlite3-dev"),
    .plugin(name: "CompileData", capability: .buildTool()),

    .executableTarget(
      name: "ChartBenchmark", dependencies: ["HealthBeatChart"], path: "Benchmarks/Chart"),
    .target(name: "TestSupport", dependencies: ["Platform"], path: "Tests/TestSupport"),
    tests(of: "HealthBeatApp"),
    tests(of: "HealthBeatChart"),
    tests(of: "HealthBeatExchange"),
    tests(of: "HealthBeatModel"),
    tests(of: "HealthBeatStore"),
    tests(of: "Platform"),
  ]
)
