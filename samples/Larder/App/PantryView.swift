import SwiftUI

struct PantryView: View {
  let shelf: Shelf
  @State private var isDeleting = false
  @State private var isRenaming = false
  @State private var newName = ""

  var body: some View {
    List(shelf.items) { Text($0.name) }
      .confirmationDialog(
        "shelf.delete \(shelf.name)", isPresented: $isDeleting, titleVisibility: .visible
      ) {
        Button("delete", role: .destructive) { shelf.delete() }
      }
      .alert("shelf.rename", isPresented: $isRenaming) {
        TextField("shelf.name", text: $newName)
        Button(Strings.cancel, role: .cancel) {}
        Button("save") { shelf.name = newName }
          .keyboardShortcut(.defaultAction)
      }
  }
}
