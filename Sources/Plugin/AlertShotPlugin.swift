import Foundation
import PackagePlugin

/// `swift package alertshot`, which hands its arguments to the command.
@main
struct AlertShotPlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    // As a dependency of the plugin, the command would be compiled apart from the libraries that
    // the package's tests already use, which takes as long again.
    let build = try packageManager.build(
      .product("alertshot"), parameters: .init(configuration: .inherit))
    guard build.succeeded,
      let command = build.builtArtifacts.first(where: { $0.kind == .executable })
    else { return Diagnostics.error("alertshot could not be built:\n\(build.logText)") }

    let process = try Process.run(command.url, arguments: arguments)
    process.waitUntilExit()
    guard process.terminationStatus != 0 else { return }
    Diagnostics.error("alertshot ended with status \(process.terminationStatus)")
    #if os(macOS)
      Diagnostics.warning(
        "a plugin may write files only after `swift package --allow-writing-to-package-directory`")
    #endif
  }
}
