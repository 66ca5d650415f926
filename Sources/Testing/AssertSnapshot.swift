#if canImport(Testing) || canImport(XCTest)

  /// Fails the running test, in Swift Testing or XCTest, unless an alert matches its goldens.
  ///
  /// A golden that is recorded is not a failure. Two assertions that use one golden are.
  ///
  /// - Parameters:
  ///   - alert: What to draw.
  ///   - images: The still, or frames of a phase.
  ///   - name: The start of the goldens' file names. The default is the test function's name.
  ///   - screen: The device and its settings.
  ///   - matrix: Lists of settings, of which every combination is compared.
  ///   - options: The crop and the scale.
  ///   - record: Which goldens to write. The default is `ALERTSHOT_RECORD`, or else `missing`, or
  ///     `never` where `CI` is set.
  ///   - tolerance: How far an image may be from its golden.
  ///   - directory: The goldens' folder. The default is `__Snapshots__/<test file>` beside the test.
  ///   - fileID: The caller's module and file.
  ///   - filePath: The caller's file.
  ///   - function: The caller's name.
  ///   - line: The line at which a failure is reported.
  ///   - column: The column at which a failure is reported.
  public func assertSnapshot(
    of alert: Alert, as images: SnapshotImages = .still, named name: String? = nil,
    on screen: Screen = Screen(), matrix: Matrix = Matrix(),
    options: RenderOptions = RenderOptions(),
    record: RecordMode? = nil, tolerance: Tolerance = .exact, directory: URL? = nil,
    fileID: StaticString = #fileID, filePath: StaticString = #filePath,
    function: String = #function,
    line: UInt = #line, column: UInt = #column
  ) {
    Assertion(fileID: fileID, filePath: filePath, line: line, column: column).run(
      SnapshotCheck(
        images: images, options: options, record: record, tolerance: tolerance,
        directory: directory, testFile: "\(filePath)")
    ) {
      $0.results(of: alert, named: name, function: function, on: screen, matrix: matrix)
    }
  }

  /// Fails the running test, in Swift Testing or XCTest, unless every variant of a spec matches its
  /// golden.
  ///
  /// The goldens have the names that `alertshot test` gives them. The parameters mean what they do
  /// for an alert.
  public func assertSnapshot(
    of spec: Spec, as images: SnapshotImages = .still, options: RenderOptions = RenderOptions(),
    record: RecordMode? = nil, tolerance: Tolerance = .exact, directory: URL? = nil,
    fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line,
    column: UInt = #column
  ) {
    Assertion(fileID: fileID, filePath: filePath, line: line, column: column).run(
      SnapshotCheck(
        images: images, options: options, record: record, tolerance: tolerance,
        directory: directory, testFile: "\(filePath)")
    ) {
      $0.results(of: spec)
    }
  }
#endif
