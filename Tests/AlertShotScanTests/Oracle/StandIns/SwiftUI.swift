// Just enough of SwiftUI for a view's `body` to print the alerts that it has.
protocol View {
  associatedtype Body: View
  @ViewBuilder var body: Body { get }
}

struct Views: View {
  var texts: [String] = []
  var buttons: [String] = []
  var body: Views { self }

  init(_ views: [any View] = []) {
    for view in views.map({ Self.flattened($0) }) {
      texts += view.texts
      buttons += view.buttons
    }
  }

  private static func flattened(_ view: some View) -> Views {
    view as? Views ?? flattened(view.body)
  }
}

@resultBuilder enum ViewBuilder {
  static func buildBlock(_ views: any View...) -> Views { Views(views) }
  static func buildOptional(_ views: Views?) -> Views { views ?? Views() }
  static func buildEither(first views: Views) -> Views { views }
  static func buildEither(second views: Views) -> Views { views }
}

struct LocalizedStringKey: ExpressibleByStringInterpolation {
  let words: String

  init(stringLiteral words: String) { self.words = words }
}

struct Text: View {
  let words: String

  init(_ key: LocalizedStringKey) { words = key.words }
  @_disfavoredOverload init(_ words: String) { self.words = words }
  init(verbatim words: String) { self.words = words }

  static func + (first: Text, second: Text) -> Text { Text(first.words + second.words) }

  var body: Views {
    var views = Views()
    views.texts = [words]
    return views
  }
}

enum ButtonRole { case cancel, destructive }

struct Button: View {
  let words: String

  init(_ title: String, role: ButtonRole? = nil, action: () -> Void) {
    words = title + (role.map { ":\($0)" } ?? "")
  }

  init(role: ButtonRole? = nil, action: () -> Void, @ViewBuilder label: () -> Views) {
    self.init(label().texts[0], role: role, action: action)
  }

  var body: Views {
    var views = Views()
    views.buttons = [words]
    return views
  }
}

struct ForEach<Item>: View {
  let views: Views

  init(_ items: [Item], id: KeyPath<Item, some Hashable>, @ViewBuilder content: (Item) -> Views) {
    views = Views(items.map(content))
  }

  var body: Views { views }
}

struct Binding<Value> {
  let wrappedValue: Value

  static func constant(_ value: Value) -> Binding { Binding(wrappedValue: value) }
}

protocol ViewModifier {
  associatedtype Body: View
  typealias Content = Views
  @ViewBuilder func body(content: Content) -> Body
}

extension View {
  func padding() -> some View { self }
  func modifier(_ modifier: some ViewModifier) -> some View {
    modifier.body(content: Views([self]))
  }

  func alert(
    _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> Views = { Views() }
  ) -> some View {
    report(title.words, message().texts.first, Views([actions()]).buttons)
    return self
  }
}
