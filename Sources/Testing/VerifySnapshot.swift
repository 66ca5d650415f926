/// Compares an alert with its goldens, and returns a result for each image.
///
/// This is `assertSnapshot` without a test framework, and its parameters mean the same. It keeps
/// no state, so it does not notice two calls that use one golden. Bad input is a failed result.
public func verifySnapshot(
  of alert: Alert, as images: SnapshotImages = .still, named name: String? = nil,
  on screen: Screen = Screen(), matrix: Matrix = Matrix(), options: RenderOptions = RenderOptions(),
  record: RecordMode? = nil, tolerance: Tolerance = .exact, directory: URL? = nil,
  filePath: StaticString = #filePath, function: String = #function
) -> [SnapshotResult] {
  SnapshotCheck(
    images: images, options: options, record: record, tolerance: tolerance, directory: directory,
    testFile: "\(filePath)"
  ).results(of: alert, named: name, function: function, on: screen, matrix: matrix)
}

/// Compares every variant of a spec with its golden, and returns a result for each image.
///
/// The goldens have the names that `alertshot test` gives them. Any of `options` that is not the
/// default replaces that of the spec's `output`.
public func verifySnapshot(
  of spec: Spec, as images: SnapshotImages = .still, options: RenderOptions = RenderOptions(),
  record: RecordMode? = nil, tolerance: Tolerance = .exact, directory: URL? = nil,
  filePath: StaticString = #filePath
) -> [SnapshotResult] {
  SnapshotCheck(
    images: images, options: options, record: record, tolerance: tolerance, directory: directory,
    testFile: "\(filePath)"
  ).results(of: spec)
}
