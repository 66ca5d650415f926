/// A closure from seconds to a pose. Closures cannot be compared, so it equals only itself.
final class Script: Hashable, Sendable {
  let pose: @Sendable (Double) -> Pose

  init(_ pose: @escaping @Sendable (Double) -> Pose) {
    self.pose = pose
  }

  static func == (a: Script, b: Script) -> Bool { a === b }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
