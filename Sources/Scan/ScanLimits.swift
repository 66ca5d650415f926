/// The bounds on a scan's work.
enum ScanLimits {
  static let fileBytes = 16 << 20
  /// Brackets, or operators such as `? :`, one inside another.
  static let nesting = 128
  /// Expressions and calls under evaluation at once.
  static let depth = 600
  /// Enough for that depth in a debug build.
  static let stackBytes = 64 << 20
  /// Expressions evaluated on one path to one alert.
  static let steps = 200_000
  /// Paths tried to one alert.
  static let paths = 2048
  /// Paths tried at a place that may show one of the app's own notices, until one does.
  static let pathsToNotice = 24
  /// Steps on all those paths together.
  static let stepsInAll = 4_000_000
  /// Alerts kept for one place.
  static let branches = 256
  /// Wrappers around one alert, each calling the next.
  static let wrappers = 24
  /// Calls followed back from one expression that makes an alert.
  static let callers = 20_000
  /// Places that set a property which nothing says is an alert's. With more, it is the app's data.
  static let doubtfulSuppliers = 256
  /// Superclasses and protocols of one type.
  static let ancestors = 256
}
