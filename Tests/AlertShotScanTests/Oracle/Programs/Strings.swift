func strings() {
  let name = "green Tea"
  show("a " + name.uppercased() + name.lowercased() + name.capitalized + " \(name.count)")
  show(name.replacingOccurrences(of: "e", with: "3") + String(repeating: "!", count: 2))
  show(name.prefix(1).uppercased() + name.dropFirst() + String(name.suffix(2).reversed()))
  show(
    "a,b,,c".split(separator: ",").joined(separator: "+")
      + "  x ".trimmingCharacters(in: .whitespaces))
  show(#"raw \(no) \#(name) "q""# + "\u{E9}\t\"")
  show(
    """
    one \
    two
      three
    """)
  var grown = "x"
  grown += "y"
  grown.append("z")
  show(name.hasPrefix("gr") && !grown.isEmpty ? grown : "never")
  show(String(format: "f %d %03d %.2f %5d %x 100%%", 1, 2, 2.5, 42, 255))
}
