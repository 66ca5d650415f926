private struct Jar {
  var label: String?
  var lid: Lid?
}

private struct Lid { var colour = "red" }

func optionals() {
  let empty = Jar()
  let full = Jar(label: "Jam", lid: Lid())
  show("a " + (empty.label ?? full.label ?? "none") + (empty.lid?.colour ?? "open"))
  if let label = full.label, let lid = full.lid { show(label + lid.colour) }
  let count: Int? = 3
  show("b \(count.map { $0 * 2 } ?? 0) \(Int("x") ?? -1) \(full.label.map { $0 + "!" } ?? "")")
  show("c \(count) \(full.label) \(empty.label)")
  guard case let number? = count, empty.lid == nil else { return }
  show("d \(number)")
}
