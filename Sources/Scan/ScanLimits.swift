/// The bounds on a scan's work.
enum ScanLimits {
  static let fileBytes = 16 << 20
  /// Brackets, or operators such as `? :`, one inside another.
  static let nesting = 128
  /// Expressions and calls under evaluation at once. It keeps the stack small.
  static let depth = 160
  /// Expressions evaluated on one path to one alert.
  static let steps = 20_000
  /// Paths tried to one alert.
  static let paths = 1024
  /// Alerts kept for one place.
  static let branches = 256
  /// Wrappers around one alert, each calling the next.
  static let wrappers = 24
  /// Calls followed back from one expression that makes an alert.
  static let callers = 5_000
  /// Items of a list, turns of a loop, and pieces of a text.
  static let items = 64
}
