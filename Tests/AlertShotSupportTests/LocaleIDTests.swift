import AlertShotSupport
import Testing

struct LocaleIDTests {
  @Test(arguments: [
    ("pt_BR", "pt-BR"), ("zh-hant", "zh-Hant"), ("no", "no"), ("iw", "iw"), ("EN_us", "en-US"),
    ("es-419", "es-419"), ("ZH_hans_cn", "zh-Hans-CN"), ("ca-ES-VALENCIA", "ca-ES-valencia"),
    ("de-1996", "de-1996"), ("ar-u-nu-latn", "ar-u-nu-latn"),
  ])
  func onlyCaseAndSeparatorsChange(typed: String, tag: String) {
    #expect(LocaleID(typed)?.tag == tag)
  }

  @Test(arguments: ["", "e", "English", "Base", "en-", "en--US", "en US", "é", "../x", "en-US-GB"])
  func malformedNamesAreRefused(typed: String) {
    #expect(LocaleID(typed) == nil)
  }

  @Test func parts() throws {
    let locale = try #require(LocaleID("sr_latn_rs"))
    #expect([locale.language, locale.script, locale.region] == ["sr", "Latn", "RS"])
  }

  @Test(arguments: [
    ("zh-TW", "Hant"), ("zh-HK", "Hant"), ("zh", "Hans"), ("zh-Hans-TW", "Hans"), ("sr", "Cyrl"),
  ])
  func likelyScript(typed: String, script: String) {
    #expect(LocaleID(typed)?.likelyScript == script)
  }

  @Test func direction() {
    for name in ["ar", "he", "iw", "fa", "ur-IN", "ckb", "dv", "yi", "pa-Arab", "pa-PK", "ur-Aran"]
    {
      #expect(LocaleID(name)?.isRightToLeft == true, "\(name)")
    }
    for name in ["en", "ja", "pa", "ar-Latn", "qqq"] {
      #expect(LocaleID(name)?.isRightToLeft == false, "\(name)")
    }
  }
}
