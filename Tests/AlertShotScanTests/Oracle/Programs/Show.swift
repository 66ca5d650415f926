// Each of the other files has one feature of the language, in a function named after the file.
func show(_ title: String) {
  present(UIAlertController(title: title, message: nil, preferredStyle: .alert))
}
