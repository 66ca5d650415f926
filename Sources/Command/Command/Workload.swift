import AlertShotArguments
import AlertShotDocuments
import AlertShotLibC
import AlertShotSpec

/// The specs that a command was given, expanded into jobs. A bad spec is set aside with its
/// error, and the others go on.
struct Workload: Sendable {
  /// One variant to work on.
  struct Job: Sendable {
    /// Which spec it came from.
    let spec: Int
    let entry: Workload.Entry
    let index: Int

    var variant: Variant { entry.value.variants[index] }
    var location: FileLocation { entry.value.location }
  }

  /// Shared by its jobs, since an entry is large.
  final class Entry: Sendable {
    let value: Spec.Entry

    init(_ value: Spec.Entry) {
      self.value = value
    }
  }

  private(set) var jobs: [Job] = []
  private(set) var errors: [AlertShotError] = []
  /// The paths of the specs that were read, by `Job.spec`.
  private(set) var specs: [String] = []
  /// Every file and folder that was used or looked for.
  private(set) var inputs: [String] = []
  /// The files that each spec was made from, by `Job.spec`.
  private(set) var specInputs: [[String]] = []

  init(_ arguments: Arguments) throws {
    try self.init(operands: arguments.operands, overrides: arguments.overrides)
  }

  init(operands: [String], overrides: Node?) throws {
    var seen: Set<[UInt64]> = []
    for operand in operands {
      let isFolder = Files.isFolder(operand)
      if isFolder { inputs.append(operand) }
      do {
        for path in isFolder ? try Self.specFiles(in: operand) : [operand]
        where Files.stamp(path).map({ seen.insert($0.identity).inserted }) ?? true {
          load(path, overrides: overrides, wasNamed: !isFolder)
        }
      } catch {
        note(error)
      }
      try Limits.checkVariants(count: jobs.count)
    }
    if jobs.isEmpty, errors.isEmpty {
      note(AlertShotError("these are styles or transitions, and none is a spec; name a spec"))
    }
    for path in inputs { AtomicFile.protect(input: path) }
  }

  /// Throws if two jobs would write one file.
  func checkNames() throws {
    try FileName.checkCollisions(
      jobs.map { job in
        let variant = job.variant
        return (variant.fileStem, variant.title, job.location)
      })
  }

  /// The results of `work`, for the specs in which it never failed. It is given the threads that
  /// it may use itself.
  mutating func run<Value: Sendable>(
    threads: Int, _ work: @Sendable (Job, _ threads: Int) throws -> Value
  ) throws
    -> [(job: Job, value: Value)]
  {
    let jobs = jobs
    let progress = ProgressBar(total: jobs.count)
    let results = try Parallel.map(jobs.count, jobs: threads) { index in
      defer { progress.advance() }
      return Result { try work(jobs[index], max(1, threads / jobs.count)) }
    }
    var failed: Set<Int> = []
    for case (let job, .failure(let error)) in zip(jobs, results)
    where failed.insert(job.spec).inserted {
      note(error, at: job.location)
    }
    self.jobs = jobs.filter { !failed.contains($0.spec) }
    return try zip(jobs, results).filter { !failed.contains($0.0.spec) }.map { ($0, try $1.get()) }
  }

  mutating func note(_ error: any Error, at location: FileLocation? = nil) {
    let error = AlertShotError(error, at: location)
    if !errors.contains(error) { errors.append(error) }
  }

  /// Reports the errors. Returns the exit status: `status`, unless there were any.
  func finish(status: Int32 = ExitStatus.success) -> Int32 {
    errors.forEach(Console.report)
    return errors.isEmpty ? status : ExitStatus.error
  }

  private mutating func load(_ path: String, overrides: Node?, wasNamed: Bool) {
    let firstInput = inputs.count
    var parsed: Node?
    do {
      let root: Node
      if path == "-" {
        let bytes = try Files.read(
          descriptor: STDIN_FILENO, name: "stdin", limit: Limits.specBytes, kind: "spec")
        root = try Document.parse(bytes, file: "stdin")
      } else {
        inputs.append(path)
        root = try Document.read(path)
      }
      parsed = root
      guard wasNamed || !Spec.isIncludedFile(root) else { return }
      let spec = try Spec(
        root, name: path == "-" ? "alert" : FilePath.stem(path), folder: FilePath.parent(path),
        overrides: overrides, inputs: &inputs)
      for entry in spec.entries.map(Entry.init) {
        jobs += entry.value.variants.indices.map { Job(spec: specs.count, entry: entry, index: $0) }
      }
      specs.append(path)
      specInputs.append(Array(inputs[firstInput...]))
    } catch {
      // The reading stopped early, so any word of the spec may name one of its files.
      inputs += (parsed?.scalars ?? []).map { FilePath.join(FilePath.parent(path), $0) }
        .filter { Files.stamp($0)?.isRegular == true }
      note(error)
    }
  }

  /// The YAML and JSON files directly in a folder, less those that we write ourselves.
  private static func specFiles(in folder: String) throws -> [String] {
    let paths = try Files.list(folder)
      .filter { ["yaml", "yml", "json"].contains(FilePath.suffix($0)) && !$0.hasPrefix(".") }
      .filter { !["frames.json", "report.json"].contains($0) && !$0.hasSuffix("schema.json") }
      .map { FilePath.join(folder, $0) }.filter { !Files.isFolder($0) }
    guard !paths.isEmpty else {
      throw AlertShotError(
        "this folder has no .yaml or .json files; name a spec, or a folder of them", file: folder)
    }
    return paths
  }
}

extension Scene {
  init(_ variant: Variant) throws {
    try self.init(variant.alert, on: variant.screen)
  }
}

extension Node {
  fileprivate var scalars: [String] {
    text.map { [$0] } ?? (items ?? members?.map(\.value) ?? []).flatMap(\.scalars)
  }
}
