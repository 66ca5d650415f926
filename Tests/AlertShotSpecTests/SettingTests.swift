import AlertShotSpec
import AlertShotTestSupport
import Testing

/// Bold Text, and which devices there are.
struct SettingTests {
  private func spec(_ weights: [String]) -> String {
    smallDevice + """
      style: ios26
      title: {text: Restore, font: \(weights[0])}
      message: {text: Sixteen places were found., font: \(weights[1])}
      buttons: [{title: Cancel, font: \(weights[2])}]

      """
  }

  @Test func boldTextIsTwoWeightsHeavier() throws {
    let usual = spec(["semibold", "regular", "medium"])
    let bold = try Variant(usual + "boldText: true")
    #expect(try bold.png() == Variant(spec(["heavy", "semibold", "bold"])).png())
    #expect(try bold.png() != Variant(usual).png())
    #expect(try bold.layout().card == Variant(usual).layout().card)
  }

  @Test func boldTextLeavesAFontOfYourOwnAlone() throws {
    let fonts = FilePath.parent(#filePath) + "/../../fonts"
    let spec =
      smallDevice + "title: A\nmessage: Saved\n"
      + "font: [\(fonts)/NotoSans-Regular.ttf, \(fonts)/NotoSans-Bold.ttf]\n"
    #expect(try Variant(spec + "boldText: true").png() == Variant(spec).png())
    #expect(try Spec(spec + "boldText: true").warnings.map(\.rule) == [.noEffect])
  }

  @Test(arguments: ["", "version: 1\n", "version: 2\n"])
  func allIsEveryDeviceWhateverTheVersion(version: String) throws {
    let spec = try Spec(version + "title: A\ndevice: all")
    #expect(spec.variants.count == 19)
    #expect(spec.warnings == [])
    #expect(try Variant(version + "device: iPhone Air").screen.device == .iPhoneAir)
  }
}
