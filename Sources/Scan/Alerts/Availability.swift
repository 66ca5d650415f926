/// Where an alert shows: on which systems, and on which devices.
package struct Availability: OptionSet, Hashable, Sendable {
  package static let ios26: Availability = Availability(rawValue: 1)
  package static let ios18: Availability = Availability(rawValue: 2)
  package static let phone: Availability = Availability(rawValue: 4)
  package static let pad: Availability = Availability(rawValue: 8)
  package static let everywhere: Availability = Availability(rawValue: 15)

  /// As a spec's `only` names them, each with what it leaves.
  package static let names: [(name: String, value: Availability)] = [
    ("ios26", [.ios26, .phone, .pad]), ("ios18", [.ios18, .phone, .pad]),
    ("iphone", [.ios26, .ios18, .phone]), ("ipad", [.ios26, .ios18, .pad]),
  ]

  package let rawValue: UInt8

  package init(rawValue: UInt8) {
    self.rawValue = rawValue
  }

  /// The names of what it is limited to.
  package var limits: [String] { Self.names.filter { isSubset(of: $0.value) }.map(\.name) }

  package func includes(_ style: Style) -> Bool {
    contains(style.alert.system == .glass ? .ios26 : .ios18)
  }
  package func includes(_ device: Device) -> Bool { contains(device.isPad ? .pad : .phone) }
}
