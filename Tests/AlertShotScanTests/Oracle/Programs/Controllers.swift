extension UIAlertController {
  fileprivate func adding(_ title: String, _ style: UIAlertAction.Style = .default)
    -> UIAlertController
  {
    addAction(UIAlertAction(title: title, style: style))
    return self
  }
}

func controllers() {
  let alert = UIAlertController(title: "Before", message: nil, preferredStyle: .alert)
  alert.title = "After"
  alert.message = NSLocalizedString("Two jars", comment: "")
  for (index, name) in ["Top", "Low"].enumerated() {
    alert.addAction(
      .init(title: "\(index) \(name)", style: index == 1 ? .destructive : .default) { _ in
        alert.title = "Later"
      })
  }
  present(alert.adding("Stop", .cancel))
}
