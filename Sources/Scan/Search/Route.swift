/// The way to one alert: a call in some function, then a call in the function called, and so on to
/// the expression that makes the alert. A step that makes a model or sets a property ends one leg,
/// and the next leg shows what it left.
struct Route: Sendable {
  struct Step: Sendable {
    enum Role: Hashable, Sendable {
      /// The next step is in this function.
      case calls(Declaration)
      /// An instance of this type, or this case.
      case makes(Declaration)
      case sets(Declaration)
      /// This property keeps the value that it is declared with.
      case keeps(Declaration)
      case shows(Seed.Kind)
      /// The path only finds out what the call is to.
      case probes
    }

    var place: Place
    var role: Role
    /// Whether the step was only reached through conditions that seem false.
    var isForced = false
  }

  var steps: [Step]

  var setsState: Bool { steps.contains { if case .sets = $0.role { true } else { false } } }

  var seed: Seed.Kind? { if case .shows(let kind)? = steps.last?.role { kind } else { nil } }
}

/// An expression that may make an alert, where a search starts.
struct Seed: Hashable, Sendable {
  enum Kind: Hashable, Sendable {
    /// One that iOS draws, or that `wrappers` describes.
    case stock
    /// One that the app draws, known by its name, in the style that stands in for it.
    case notice(String)
    /// What a view shows over itself now and then, with a style if a name there speaks of a notice.
    case overlay(String?)
  }

  var place: Place
  var kind: Kind
}

/// What all the paths of one search share.
struct Survey: Sendable {
  let index: Index
  let wrappers: [Wrapper]
  /// The oldest system that the app runs on.
  let deploymentTarget: Double
  let writers: Writers
  let mentions = Cache<ObjectIdentifier, Mentions>(budget: .max)
  /// The functions and types that lead to alerts of iOS's, and so are no notices of the app's own.
  var stock: Set<Declaration> = []

  init(index: Index, wrappers: [Wrapper], deploymentTarget: Double) {
    self.index = index
    self.wrappers = wrappers
    self.deploymentTarget = deploymentTarget
    writers = Writers(index)
  }
}
