import AlertShotTesting
import Testing

/// How writing systems look. The sentences are model-written.
struct ScriptGoldens {
  @Test(arguments: [
    ("ar", "حذف هذه الصورة؟", "لا يمكن التراجع عن هذا الإجراء.", "حذف"),
    ("el", "Διαγραφή φωτογραφίας;", "Δεν είναι δυνατή η αναίρεση.", "Διαγραφή"),
    ("en", "Well done 🎉", "👍🏽 👨‍👩‍👧 🇵🇹 1️⃣ ❤️", "Thanks 😝"),
    ("he", "למחוק 3 תמונות?", "הן יימחקו גם מ-iCloud (לתמיד).", "מחיקה"),
    ("hi", "यह तस्वीर मिटाएँ?", "इस क्रिया को पूर्ववत नहीं किया जा सकता।", "मिटाएँ"),
    ("ja", "この写真を削除しますか？", "すべてのデバイスから直ちに削除され、元に戻せません。", "削除"),
    ("ko", "이 사진을 삭제할까요?", "이 동작은 취소할 수 없습니다.", "삭제"),
    ("ru", "Удалить это фото?", "Это действие нельзя отменить.", "Удалить"),
    ("th", "ลบรูปภาพนี้หรือไม่", "รูปภาพนี้จะถูกลบออกจากอุปกรณ์ทั้งหมดของคุณและไม่สามารถกู้คืนได้", "ลบ"),
    ("vi", "Xóa ảnh này?", "Bạn không thể hoàn tác việc này.", "Tiếp tục"),
    ("zh-Hans", "删除这张照片？", "照片将直接从所有设备上删除，无法恢复。", "删除"),
    ("zh-Hant", "刪除這張照片？", "照片將直接從所有裝置上刪除，無法復原。", "刪除"),
  ])
  func script(locale: String, title: String, message: String, button: String) {
    assertSnapshot(
      of: Alert(title: title, message: message, buttons: [Button(button)]),
      named: locale == "en" ? "emoji" : locale, on: Screen(locale: locale),
      options: RenderOptions(crop: .card, scale: 2))
  }

  @Test(arguments: [
    (
      "en",
      "This **cannot be *undone***. Run `restore` within ~~thirty working~~ 7 days, or [ask](x)."
    ),
    ("ar", "لا يمكن **التراجع عن هذا** الإجراء بعد ~~ثلاثين~~ *7 days* يو**م**ًا، [اسألنا](x)."),
    ("ja", "すべてのデバイスから**直ちに削除**され、~~30日間~~*元に*戻せません。[詳細](x)"),
  ])
  func markdown(locale: String, message: String) {
    assertSnapshot(
      of: Alert(title: Text(markdown: "*Notes* `v2`"), message: Text(markdown: message)),
      named: "markdown." + locale, on: Screen(locale: locale),
      options: RenderOptions(crop: .card, scale: 2))
  }
}
