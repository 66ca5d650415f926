/// A usage description, which iOS shows when it asks for a permission.
struct FoundPermission: Sendable {
  /// Each permission as a spec names it, with its keys from the newest to the oldest.
  static let keys: [(name: String, keys: [String])] = [
    ("camera", ["NSCameraUsageDescription"]),
    ("microphone", ["NSMicrophoneUsageDescription"]),
    ("photos", ["NSPhotoLibraryUsageDescription"]),
    ("photosAdd", ["NSPhotoLibraryAddUsageDescription"]),
    ("location", ["NSLocationWhenInUseUsageDescription"]),
    (
      "locationAlways",
      ["NSLocationAlwaysAndWhenInUseUsageDescription", "NSLocationAlwaysUsageDescription"]
    ),
    ("contacts", ["NSContactsUsageDescription"]),
    ("calendars", ["NSCalendarsFullAccessUsageDescription", "NSCalendarsUsageDescription"]),
    ("reminders", ["NSRemindersFullAccessUsageDescription", "NSRemindersUsageDescription"]),
    ("tracking", ["NSUserTrackingUsageDescription"]),
    ("bluetooth", ["NSBluetoothAlwaysUsageDescription", "NSBluetoothPeripheralUsageDescription"]),
    ("localNetwork", ["NSLocalNetworkUsageDescription"]),
    ("faceID", ["NSFaceIDUsageDescription"]),
    ("motion", ["NSMotionUsageDescription"]),
    ("speech", ["NSSpeechRecognitionUsageDescription"]),
  ]

  var key: String
  /// From the folder scanned.
  var file: String
  var line: Int?
  var text: String
  /// The lower, the surer it is that the file is the app's own, and not that of an extension.
  var fileRank: Int

  /// As a spec names it; `nil` for one that AlertShot has no name for.
  var name: String? { Self.keys.first { $0.keys.contains(key) }?.name }
}
