/// The calls by which an app asks iOS for access, each of which needs a usage description.
enum AccessRequests {
  private struct Request {
    /// The function, or the type that is made.
    var call: String
    /// A word that stands just before or among its arguments, where the name alone does not tell.
    var beside: [String] = []
    /// Any one of these will do. The first is the current one.
    var keys: [String]
  }

  private static let all: [Request] = [
    Request(call: "UIImageWriteToSavedPhotosAlbum", keys: ["PhotoLibraryAdd"]),
    Request(call: "UISaveVideoAtPathToSavedPhotosAlbum", keys: ["PhotoLibraryAdd"]),
    Request(
      call: "requestAuthorization", beside: ["PHPhotoLibrary"],
      keys: ["PhotoLibrary", "PhotoLibraryAdd"]),
    Request(
      call: "performChanges", beside: ["PHPhotoLibrary"], keys: ["PhotoLibraryAdd", "PhotoLibrary"]),
    Request(call: "requestAccess", beside: ["video"], keys: ["Camera"]),
    Request(call: "requestAccessForMediaType", beside: ["AVMediaTypeVideo"], keys: ["Camera"]),
    Request(
      call: "sourceType", beside: ["camera", "UIImagePickerControllerSourceTypeCamera"],
      keys: ["Camera"]),
    Request(call: "VNDocumentCameraViewController", keys: ["Camera"]),
    Request(call: "DataScannerViewController", keys: ["Camera"]),
    Request(call: "requestAccess", beside: ["audio"], keys: ["Microphone"]),
    Request(call: "requestAccessForMediaType", beside: ["AVMediaTypeAudio"], keys: ["Microphone"]),
    Request(call: "requestRecordPermission", keys: ["Microphone"]),
    Request(call: "requestAccess", beside: ["contacts"], keys: ["Contacts"]),
    Request(
      call: "requestAccessForEntityType", beside: ["CNEntityTypeContacts"], keys: ["Contacts"]),
    Request(call: "requestFullAccessToEvents", keys: ["CalendarsFullAccess", "Calendars"]),
    Request(
      call: "requestWriteOnlyAccessToEvents",
      keys: ["CalendarsWriteOnlyAccess", "CalendarsFullAccess", "Calendars"]),
    Request(call: "requestFullAccessToReminders", keys: ["RemindersFullAccess", "Reminders"]),
    Request(call: "requestWhenInUseAuthorization", keys: ["LocationWhenInUse"]),
    Request(
      call: "requestAlwaysAuthorization", keys: ["LocationAlwaysAndWhenInUse", "LocationAlways"]),
    Request(call: "requestTrackingAuthorization", keys: ["UserTracking"]),
    Request(
      call: "requestAuthorization", beside: ["SFSpeechRecognizer"], keys: ["SpeechRecognition"]),
    Request(call: "requestAuthorization", beside: ["MPMediaLibrary"], keys: ["AppleMusic"]),
    Request(call: "CBCentralManager", keys: ["BluetoothAlways"]),
    Request(call: "CBPeripheralManager", keys: ["BluetoothAlways"]),
    Request(call: "CMPedometer", keys: ["Motion"]),
    Request(call: "CMMotionActivityManager", keys: ["Motion"]),
    Request(call: "HMHomeManager", keys: ["HomeKit"]),
  ]
  /// In tokens, on each side of the call.
  private static let reach = 6

  /// One for each description that is missing, at the first call that needs it.
  static func undescribed(in index: Index, by info: AppInfo, catalogues: Catalogues) -> [SourceFact]
  {
    guard info.isRead else { return [] }
    func key(_ name: String) -> String { "NS\(name)UsageDescription" }
    // iOS also takes a description that only `InfoPlist.strings` has.
    func isDescribed(_ name: String) -> Bool {
      info.permissions.contains { $0.key == key(name) }
        || catalogues.infoTable(having: key(name), near: info.listPath ?? "-") != nil
    }
    var open = all.filter { !$0.keys.contains(where: isDescribed) }
    // An app that asks for the whole library may add to it.
    if isDescribed("PhotoLibrary"), !index.mentions(of: ["PHPhotoLibrary"]).isEmpty {
      open.removeAll { $0.keys == ["PhotoLibraryAdd"] }
    }
    let mentions = index.mentions(of: Set(open.map { Spelling($0.call.utf8) }))
    return open.grouped(by: \.keys[0]).compactMap { requests in
      requests.lazy.compactMap { request in
        mentions[Spelling(request.call.utf8)]?.first { isRequest($0, of: request) }.map {
          SourceFact(
            .undescribedAccess(call: request.call, key: key(request.keys[0])), at: $0.location)
        }
      }.first
    }
  }

  private static func isRequest(_ place: Place, of request: Request) -> Bool {
    let (file, position) = (place.file, place.position)
    let near = max(0, position - reach)..<min(file.tokens.count, position + reach)
    return (place.isCall || file[position + 1].spelling == "=" && !request.beside.isEmpty)
      && (request.beside.isEmpty
        || request.beside.contains { file.mentions(Spelling($0.utf8), in: near) })
  }
}
