import AlertShotTesting
import Testing

@Test func deleteAlert() {
  assertSnapshot(of: deletePhoto, named: "delete")
}

@Test func fromAnotherTask() async {
  await Task.detached { assertSnapshot(of: deletePhoto, named: "detached") }.value
}

@Test func unchanged() throws {
  assertSnapshot(of: Alert(title: "Saved"), matrix: Matrix(appearances: [.light, .dark]))
  assertSnapshot(of: try Spec(text: "title: Saved", name: "saved"))
}
