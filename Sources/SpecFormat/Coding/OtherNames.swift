/// What UIKit, SwiftUI and CSS call the things that specs have other names for. These are not
/// typing mistakes, so the nearest spelling would be a poor suggestion.
enum OtherNames {
  /// For each folded name, ours, in order of likelihood.
  private static let ours: [String: [String]] = [
    "text": ["label", "message", "title"], "body": ["message"], "subtitle": ["message"],
    "description": ["message"], "heading": ["title"], "label": ["title"], "value": ["text"],
    "actions": ["buttons"], "textfields": ["fields"], "image": ["banner"], "icon": ["symbol"],
    "systemimage": ["symbol"], "systemname": ["symbol"], "activityindicator": ["spinner"],
    "theme": ["appearance"], "colorscheme": ["appearance"], "language": ["locale"],
    "lang": ["locale"], "dynamictype": ["textSize"], "animation": ["transition"],
    "style": ["role"], "type": ["role", "kind"], "disabled": ["enabled"], "toggle": ["switch"],
    "radius": ["cornerRadius"], "borderradius": ["cornerRadius"], "background": ["fill"],
    "backgroundcolor": ["fill", "background"], "color": ["fill", "text"], "textcolor": ["color"],
    "blur": ["radius"], "alpha": ["opacity"], "easing": ["curve"], "rotation": ["rotate"],
    "translation": ["translate"], "t": ["time"], "at": ["time"], "family": ["file"],
    "size": ["font"], "weight": ["font"], "base": ["extends", "preset"], "extends": ["preset"],
    "actionsheet": ["sheet"], "iphone": ["iphone-16"],
    "ipad": ["ipad-air-11"], "extrasmall": ["xs"], "xsmall": ["xs"], "small": ["s"],
    "medium": ["m"], "large": ["l"], "xlarge": ["xl"], "extralarge": ["xl"], "xxlarge": ["xxl"],
    "xxxlarge": ["xxxl"], "accessibility1": ["ax1"], "accessibility2": ["ax2"],
    "accessibility3": ["ax3"], "accessibility4": ["ax4"], "accessibility5": ["ax5"],
  ]

  /// The cure for a name that is not among `known`.
  static func cure(for typed: String, in known: [String]) -> String {
    ours[Suggestion.folded(typed)]?.first(where: known.contains).map { "did you mean '\($0)'?" }
      ?? Suggestion.cure(for: typed, in: known)
  }
}
