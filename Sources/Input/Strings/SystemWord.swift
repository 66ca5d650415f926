import AlertShotUnicode

/// A word that iOS supplies, in each language that iOS ships in. More may be added, so this is not
/// an enumeration.
public struct SystemWord: Hashable, Sendable {
  /// The title of a button that cancels.
  public static let cancel: SystemWord = SystemWord(name: "cancel")
  /// The title of the button that an alert is given when it has none.
  public static let ok: SystemWord = SystemWord(name: "ok")

  package static let all: [SystemWord] = [.cancel, .ok]

  /// As a spec writes it.
  package let name: String

  /// The word, and the language that it is in: English where iOS does not ship in `locale`.
  package func text(in locale: String) -> (text: String, language: String) {
    let table = Self.tables[name] ?? [:]
    let nearest = LocaleID(locale).flatMap {
      LocaleNames.fallbacks(for: $0, in: table.keys.sorted().compactMap(LocaleID.init)).first
    }
    let language = nearest?.tag ?? "en"
    return (table[language] ?? name, language)
  }

  /// By word, then by locale. They are model-written, and not checked against iOS.
  private static let tables: [String: [String: String]] = [
    "cancel": [
      "ar": "إلغاء", "bg": "Отказ", "bn": "বাতিল করুন", "ca": "Cancel·la", "cs": "Zrušit",
      "da": "Annuller", "de": "Abbrechen", "el": "Ακύρωση", "en": "Cancel", "es": "Cancelar",
      "fi": "Kumoa", "fr": "Annuler", "gu": "રદ કરો", "he": "ביטול", "hi": "रद्द करें",
      "hr": "Odustani", "hu": "Mégsem", "id": "Batalkan", "it": "Annulla", "ja": "キャンセル",
      "kk": "Бас тарту", "kn": "ರದ್ದುಮಾಡಿ", "ko": "취소", "lt": "Atšaukti", "ml": "റദ്ദാക്കൂ",
      "mr": "रद्द करा", "ms": "Batal", "nb": "Avbryt", "nl": "Annuleer", "or": "ବାତିଲ୍ କରନ୍ତୁ",
      "pa": "ਰੱਦ ਕਰੋ", "pl": "Anuluj", "pt": "Cancelar", "ro": "Anulați", "ru": "Отменить",
      "sk": "Zrušiť", "sl": "Prekliči", "sv": "Avbryt", "ta": "ரத்துசெய்", "te": "రద్దు చేయండి",
      "th": "ยกเลิก", "tr": "Vazgeç", "uk": "Скасувати", "ur": "منسوخ کریں", "vi": "Hủy",
      "zh-Hans": "取消", "zh-Hant": "取消",
    ],
    "ok": [
      "ar": "حسنًا", "bg": "OK", "bn": "ঠিক আছে", "ca": "D’acord", "cs": "OK", "da": "OK",
      "de": "OK", "el": "OK", "en": "OK", "es": "Aceptar", "es-419": "OK", "fi": "OK", "fr": "OK",
      "gu": "ઠીક", "he": "אישור", "hi": "ठीक", "hr": "U redu", "hu": "OK", "id": "OKE", "it": "OK",
      "ja": "OK", "kk": "Жарайды", "kn": "ಸರಿ", "ko": "확인", "lt": "Gerai", "ml": "ശരി",
      "mr": "ठीक", "ms": "OK", "nb": "OK", "nl": "OK", "or": "ଠିକ୍ ଅଛି", "pa": "ਠੀਕ ਹੈ", "pl": "OK",
      "pt": "OK", "ro": "OK", "ru": "ОК", "sk": "OK", "sl": "V redu", "sv": "OK", "ta": "சரி",
      "te": "సరే", "th": "ตกลง", "tr": "Tamam", "uk": "OK", "ur": "ٹھیک ہے", "vi": "OK",
      "zh-Hans": "好", "zh-Hant": "好",
    ],
  ]
}
