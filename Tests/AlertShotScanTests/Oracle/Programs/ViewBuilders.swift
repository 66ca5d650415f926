private struct Choices: View {
  let names: [String]
  var canDelete = false

  var body: some View {
    ForEach(names, id: \.self) { name in Button(name.uppercased()) {} }
    if canDelete { Button(role: .destructive, action: {}, label: { Text("Delete") }).padding() }
    Button("Keep", role: .cancel) {}
  }
}

private struct Asking: ViewModifier {
  let title: LocalizedStringKey
  let count: Int

  func body(content: Content) -> some View {
    content.alert(Text(title), isPresented: .constant(true)) {
      Choices(names: ["a", "b"], canDelete: count > 1)
    } message: {
      Text("\(count) jars") + Text(verbatim: " in all")
    }
  }
}

func viewBuilders() {
  _ = Text("Shelf").modifier(Asking(title: "Empty it?", count: 2))
}
