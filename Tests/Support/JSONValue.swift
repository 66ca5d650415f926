import AlertShotSupport
import Foundation

/// JSON as Foundation reads it. Whatever is missing is empty or NaN, which fails any comparison.
@dynamicMemberLookup
package struct JSONValue {
  package let raw: Any?

  package init(parsing text: String) throws {
    raw = try JSONSerialization.jsonObject(with: Data(text.utf8))
  }

  package init(path: String) throws {
    try self.init(parsing: String(contentsOfFile: path, encoding: .utf8))
  }

  private init(raw: Any?) {
    self.raw = raw
  }

  package subscript(dynamicMember key: String) -> JSONValue { self[key] }
  package subscript(key: String) -> JSONValue { JSONValue(raw: (raw as? [String: Any])?[key]) }
  package subscript(index: Int) -> JSONValue { list.dropFirst(index).first ?? JSONValue(raw: nil) }

  package var exists: Bool { raw != nil }
  package var list: [JSONValue] { (raw as? [Any] ?? []).map { JSONValue(raw: $0) } }
  package var names: [String] { (raw as? [String: Any] ?? [:]).keys.sorted() }
  package var string: String { raw as? String ?? "" }
  package var double: Double { (raw as? NSNumber)?.doubleValue ?? .nan }
  package var point: Point { Point(x: self[0].double, y: self[1].double) }
  package var rect: Rect {
    Rect(x: self.x.double, y: self.y.double, width: self.width.double, height: self.height.double)
  }
}
