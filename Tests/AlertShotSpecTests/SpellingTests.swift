import AlertShotSpec
import AlertShotTestSupport
import Foundation
import Testing

@Suite struct SpellingTests {
  @Test func aScalarIsTheTypeThatItsKeyNeeds() throws {
    let variant = try Variant("title: 1.10\nmessage: null\nbuttons: [Yes, No]\nlocale: no")
    #expect(try variant.texts() == ["1.10", "null", "Yes", "No"])
    #expect(variant.screen.locale == "no")
  }

  @Test func namesAreReadInAnyCaseAndWithAnySeparator() throws {
    let variant = try Variant(
      "appearance: Dark\ndevice: iPhone 16 Pro\nlocale: pt_BR\ntext-size: AX1")
    #expect(
      variant.screen
        == Screen(device: .iPhone16Pro, appearance: .dark, textSize: .ax1, locale: "pt-BR"))
  }

  @Test(arguments: [
    ("card: {corner_radius: 12pt}", "card: {cornerRadius: 12}"),
    ("overlay: {colour: blue, opacity: 50%}", "overlay: {color: '#00f', opacity: 0.5}"),
    ("overlay: 'rgba(0, 0, 255, 0.2)'", "overlay: '#0000FF33'"),
    ("overlay: none", "overlay: {color: clear}"), ("buttons: null", "buttons: []"),
    ("buttons: OK", "buttons: [{title: OK, role: default}]"),
    ("buttons: 'Yes, please'", "buttons: ['Yes, please']"),
    ("font: bold 20", "font: {size: 20, weight: 700}"),
    ("tilt: [1, -0.5]", "tilt: {x: 1, y: -0.5}"),
    ("message: |-\n  One\n  Two", #"message: "One\nTwo""#),
    (
      "buttons: [&a {title: A, role: destructive}, {<<: *a, title: B}]",
      "buttons: [{title: A, role: destructive}, {title: B, role: destructive}]"
    ),
    (
      "transition: {preset: fall, duration: 250ms, curve: easeInOut}",
      "transition: {preset: fall, duration: 0.25, curve: [0.42, 0, 0.58, 1]}"
    ),
  ])
  func twoSpellingsGiveOneResult(first: String, second: String) throws {
    let one = try Variant(smallDevice + "title: Hi\n" + first)
    let other = try Variant(smallDevice + "title: Hi\n" + second)
    #expect(try one.png() == other.png())
    #expect(try one.poses() == other.poses())
  }

  @Test func aFileSavedInAnyWayGivesTheSameAlert() throws {
    let clean = "title: Hi 😝\nbuttons:\n  - OK\n"
    let json = "{\n\t\"title\": \"Hi \\ud83d\\ude1d\",\n\t\"buttons\": [\"OK\"]\n}"
    let windows = "\u{FEFF}" + clean.replacing("\n", with: "\r\n")
    let folder = try TemporaryFolder()
    let paths = try [
      folder.write("bom.yaml", windows), folder.write("tabs.json", json),
      folder.write(
        "wide.yaml", bytes: windows.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }),
    ]
    for path in paths {
      #expect(
        try Spec(contentsOf: URL(fileURLWithPath: path)).variants[0].texts() == ["Hi 😝", "OK"])
    }
  }

  @Test(arguments: [
    ("titel: Hi", "1:1: error: unknown key 'titel' in a spec; did you mean 'title'?"),
    ("text: Hi", "1:1: error: unknown key 'text' in a spec; did you mean 'message'?"),
    (
      "buttons:\n  - {title: OK, style: cancel}",
      "2:17: error: unknown key 'style' in a button; did you mean 'role'?"
    ),
    (
      "card: {radius: 3}",
      "1:8: error: unknown key 'radius' in 'card'; did you mean 'cornerRadius'?"
    ),
    ("style: dialoge", "1:8: error: unknown style 'dialoge'; did you mean 'dialog'?"),
    ("textSize: large", "1:11: error: unknown text size 'large'; did you mean 'l'?"),
    (
      "textSize: l\ntext-size: m",
      "2:1: error: the key 'textSize' is given twice, first at a:1:1; remove one"
    ),
    ("locale: de, ja", "1:9: error: a list needs brackets; write [de, ja]"),
    ("locale: []", "1:9: error: this list is empty; give a value, or remove the key"),
    (
      "locale: all",
      "1:9: error: 'all' means every locale of the catalogue; name one with 'strings'"
    ),
    (
      "buttons: OK, Cancel",
      "1:10: error: this could be one item or several; put a list in brackets, as in [OK, Cancel], or quote it"
    ),
    ("buttons: [{role: cancel}]", "1:11: error: a button needs a title; add 'title'"),
    (
      "title: [Beta]",
      "1:8: error: found a list where text is needed; quote text that starts with a bracket"
    ),
    (
      "card: {border: 2}",
      "1:16: error: a border needs a mapping; write one such as {color: blue, width: 2}, or none"
    ),
    ("card: {width: wide}", "1:15: error: 'wide' is not a number; write one such as 0.5 or 12pt"),
    (
      "overlay: 0.5",
      "1:10: error: this is not an overlay; write a colour, {opacity: 0.5}, {blur: light} or none"
    ),
    ("tilt: {x: 2}", "1:11: error: 2 is out of range; use a number from -1 to 1"),
    (
      "device: 393x852",
      "1:9: error: a device of your own is a mapping; write one such as {width: 393, height: 852}"
    ),
    (
      "content: [Hello]",
      "1:11: error: an item must say what it is; for text, write 'label:' before it"
    ),
    (
      "content: [{label: a, frame: [0, 0, -4, 4]}]",
      "1:29: error: a frame's size cannot be negative; write [x, y, width, height]"
    ),
    (
      "banner: https://example.com/a.png",
      "1:9: error: nothing is read from the network; save the file and give its path"
    ),
    (
      "font: Missing.ttf",
      "1:7: error: Missing.ttf: cannot read this font: there is no such file; check the path"
    ),
    (
      "transition: {from: {translate: 9}}",
      "1:32: error: a point needs two numbers; write them as [x, y]"
    ),
    (
      "transition: {from: {scale: .nan}}",
      "1:28: error: '.nan' is not a number; write one such as 0.5 or 12%"
    ),
    (
      "transition:\n  present: {duration: -1}",
      "2:12: error: a duration must be a positive number of seconds; try 0.25"
    ),
    (
      "transition:\n  present: {damping: 0}",
      "2:12: error: a spring needs a damping between 0.01 and 100, or it never settles; try 0.7"
    ),
    (
      "transition:\n  present:\n    card: [{at: 1}, {at: 0.5}]",
      "3:11: error: a keyframe at 0.5 is out of order; 'at' must rise from 0 to 1"
    ),
    ("alerts: [{title: Hi}]", "1:10: error: each of 'alerts' needs a name; add 'name'"),
    (
      "version: 3",
      "1:10: error: this spec is of version 3, and only 1 and 2 are known; upgrade alertshot"
    ),
  ])
  func aMistakeIsNamedAtItsPlaceWithItsCure(text: String, message: String) {
    let error = #expect(throws: AlertShotError.self) { try Spec(text) }
    #expect(error?.description == "a:" + message)
  }

  @Test(arguments: [
    "title: Hi\noverlay:\n  color: #007AFF", "name: a\ntitle: Hi\nmessage: Error: disk full",
  ])
  func textThatYAMLWouldMisreadMustBeQuoted(text: String) {
    let error = #expect(throws: AlertShotError.self) { try Spec(text) }
    #expect(error?.location?.line == 3)
    #expect(error?.message.contains("quot") == true)
  }
}
