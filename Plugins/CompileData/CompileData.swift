import Foundation
import PackagePlugin

/// Runs build-aux/compile-data, so that a plain `swift build` gives a binary with its interface,
/// settings schema, translations and manual.
@main
struct CompileData: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    let root = context.package.directoryURL
    let script = root.appending(path: "build-aux/compile-data")
    let (job, sources) =
      target.name == "Platform"
      ? (
        "BuildInfo", ["VERSION", "data/APPLICATION_ID", "data/schema.gschema.xml.in", "po", "docs"]
      )
      : ("Resources", ["data/resources", "data/icons"])
    let inputs = sources.map { root.appending(path: $0) }.flatMap { source in
      let inside = (try? FileManager.default.subpathsOfDirectory(atPath: source.path)) ?? []
      return [source] + inside.map { source.appending(path: $0) }
    }
    let output = context.pluginWorkDirectoryURL
    return [
      .buildCommand(
        displayName: "Compiling \(job)", executable: URL(fileURLWithPath: "/bin/sh"),
        arguments: [script.path, job, root.path, output.path],
        inputFiles: [script] + inputs.filter { $0.pathExtension != "pot" && !isFolder($0) },
        outputFiles: [output.appending(path: "\(job).swift")])
    ]
  }

  private func isFolder(_ url: URL) -> Bool {
    (try? url.resourceValues(forKeys: [.isDirectoryKey]).isDirectory) == true
  }
}
