/// Something that an app asks iOS for, with a prompt. The raw value is its name in a spec.
public enum Permission: String, CaseIterable, Sendable {
  /// The camera.
  case camera
  /// The microphone.
  case microphone
  /// Reading the photo library.
  case photos
  /// Only adding to the photo library.
  case photosAdd
  /// The location, while the app is in use.
  case location
  /// The location at all times, for an app that has it while in use.
  case locationAlways
  /// Contacts.
  case contacts
  /// Calendars.
  case calendars
  /// Reminders.
  case reminders
  /// Notifications. Its message is iOS's own.
  case notifications
  /// App Tracking Transparency.
  case tracking
  /// Bluetooth.
  case bluetooth
  /// Devices on the local network.
  case localNetwork
  /// Face ID.
  case faceID
  /// Motion and fitness.
  case motion
  /// Speech recognition.
  case speech

  /// Whether two buttons stack even where they would fit a row.
  package var stacksButtons: Bool { self == .tracking || self == .locationAlways }

  fileprivate var buttons: [SystemWord] {
    let refuse = SystemWord("dontAllow")
    return switch self {
    case .location: [SystemWord("allowOnce"), SystemWord("allowWhileUsing"), refuse]
    case .locationAlways: [SystemWord("keepWhileUsing"), SystemWord("changeToAlways")]
    case .photos: [SystemWord("limitAccess"), SystemWord("allowFullAccess"), refuse]
    case .tracking: [SystemWord("askNotToTrack"), SystemWord("allow")]
    case .notifications, .bluetooth: [refuse, SystemWord("allow")]
    default: [refuse, SystemWord("allow", wasOK: true)]
    }
  }
}

extension Alert {
  /// Makes the prompt with which iOS asks for a permission, in the screen's language.
  ///
  /// - Parameters:
  ///   - permission: What is asked for.
  ///   - app: The app's name.
  ///   - message: The app's usage description.
  ///   - style: The look.
  ///   - strings: The catalogue for `app` and `message`. Its table `SystemWords`, if it has one,
  ///     replaces the built-in words.
  public init(
    permission: Permission, app: any TextConvertible, message: (any TextConvertible)? = nil,
    style: Style = .ios18, strings: StringCatalog? = nil
  ) {
    self.init(message: message, style: style, strings: strings)
    ask(for: permission, app: app.alertText)
  }

  /// Makes it a prompt. A title and buttons that it has already are kept.
  package mutating func ask(for permission: Permission, app: Text) {
    self.permission = permission
    var question = Text(system: SystemWord(permission.rawValue))
    question.parts = [app]
    question.location = app.location
    title = title ?? question
    if permission == .notifications { message = Text(system: SystemWord("notificationsMessage")) }
    if buttons.isEmpty { buttons = permission.buttons.map { Button(Text(system: $0)) } }
  }
}
