/// A way of laying out that a spec of version 1 does not follow. More may be added, so this is not
/// an enumeration.
public struct Convention: Hashable, Sendable {
  private let name: String

  /// The `color` of an image in free-form content fills its shape, as with a template image.
  public static let tintedImages: Convention = Convention(name: "tintedImages")
  /// A spacer with no length takes the height that its column or card has to spare.
  public static let stretchingSpacers: Convention = Convention(name: "stretchingSpacers")
  /// A style that says that it does not use the safe area keeps its margin from the screen's edges.
  public static let marginFromScreenEdge: Convention = Convention(name: "marginFromScreenEdge")
  /// Under a style of iOS 26, the `app` background looks like iOS 26 and follows the locale.
  public static let matchingAppScreen: Convention = Convention(name: "matchingAppScreen")

  /// Those that a spec of version 2 follows.
  public static let version2: Set<Convention> = [
    .tintedImages, .stretchingSpacers, .marginFromScreenEdge, .matchingAppScreen,
  ]
}
