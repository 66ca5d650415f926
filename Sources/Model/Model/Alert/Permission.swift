/// Something that an app asks iOS for, with a prompt. More may be added, so this is not an
/// enumeration.
public struct Permission: Hashable, Sendable {
  /// The camera.
  public static let camera: Permission = Permission(name: "camera")
  /// The microphone.
  public static let microphone: Permission = Permission(name: "microphone")
  /// Reading the photo library.
  public static let photos: Permission = Permission(name: "photos")
  /// Only adding to the photo library.
  public static let photosAdd: Permission = Permission(name: "photosAdd")
  /// The location, while the app is in use.
  public static let location: Permission = Permission(name: "location")
  /// The location at all times, for an app that has it while in use.
  public static let locationAlways: Permission = Permission(name: "locationAlways")
  /// Contacts.
  public static let contacts: Permission = Permission(name: "contacts")
  /// Calendars.
  public static let calendars: Permission = Permission(name: "calendars")
  /// Reminders.
  public static let reminders: Permission = Permission(name: "reminders")
  /// Notifications. Its message is iOS's own.
  public static let notifications: Permission = Permission(name: "notifications")
  /// App Tracking Transparency.
  public static let tracking: Permission = Permission(name: "tracking")
  /// Bluetooth.
  public static let bluetooth: Permission = Permission(name: "bluetooth")
  /// Devices on the local network.
  public static let localNetwork: Permission = Permission(name: "localNetwork")
  /// Face ID.
  public static let faceID: Permission = Permission(name: "faceID")
  /// Motion and fitness.
  public static let motion: Permission = Permission(name: "motion")
  /// Speech recognition.
  public static let speech: Permission = Permission(name: "speech")

  package static let all: [Permission] = [
    camera, microphone, photos, photosAdd, location, locationAlways, contacts, calendars, reminders,
    notifications, tracking, bluetooth, localNetwork, faceID, motion, speech,
  ]

  /// As a spec writes it, which is also the key of its title.
  package let name: String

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
    var question = Text(system: SystemWord(permission.name))
    question.parts = [app]
    question.location = app.location
    title = title ?? question
    if permission == .notifications { message = Text(system: SystemWord("notificationsMessage")) }
    if buttons.isEmpty { buttons = permission.buttons.map { Button(Text(system: $0)) } }
  }
}
