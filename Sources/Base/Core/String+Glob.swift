import AlertShotLibC

extension String {
  /// Whether this is `glob` itself, or fits it as a shell's pattern.
  package func matches(glob: String) -> Bool { self == glob || fnmatch(glob, self, 0) == 0 }
}
