/// The kinds of built-in value that can be listed.
package enum BuiltIn: String, CaseIterable, Sendable {
  case styles, transitions, devices, symbols

  /// Those that can be shown as YAML.
  package static let shown: [BuiltIn] = [.styles, .transitions, .devices]

  package var names: [String] {
    switch self {
    case .styles: Style.all.map(\.name)
    case .transitions: Transition.builtIn.map(\.key)
    case .devices: Device.all.map(\.name)
    case .symbols: Symbol.names
    }
  }

  /// One built-in, under its key, so that it can be pasted into a spec or saved as a file.
  package static func yaml(of typed: String) throws -> String {
    let known = shown.flatMap(\.names)
    guard let name = Suggestion.match(typed, in: known) else {
      throw AlertShotError(
        "nothing built in is called '\(typed)'; \(Suggestion.cure(for: typed, in: known))")
    }
    return Document.yaml([
      "style": Style.all.first { $0.name == name }.flatMap(Coding<Style>.style.write),
      "transition": Transition.builtIn.first { $0.key == name }.flatMap {
        Coding<Transition>.fullTransition.write($0.value)
      },
      "device": Device.all.first { $0.name == name }.flatMap(Coding<Device>.device.write),
    ])
  }
}
