private enum Trouble: LocalizedError {
  case empty
  case long(by: Int)

  var errorDescription: String? { "It is empty." }
}

private func checked(_ name: String) throws -> String {
  guard !name.isEmpty else { throw Trouble.empty }
  if name.count > 3 { throw Trouble.long(by: name.count - 3) }
  return name
}

private func outcome(_ name: String) -> String {
  do {
    return try checked(name)
  } catch Trouble.long(let excess) {
    return "\(excess) too many"
  } catch {
    return error.localizedDescription
  }
}

func errors() {
  show(
    ["ok", "", "lengthy"].map(outcome).joined(separator: "; ") + ((try? checked("")) ?? " nothing"))
}
