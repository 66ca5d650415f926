struct Shop: View {
  var body: some View {
    List {}.alert("Buy \(item.name)?", isPresented: $isBuying) {}
  }

  func soldOut() {
    Kit.notify("Sold out", detail: "Try again tomorrow.", cancelTitle: "Close")
  }
}
