func debug() -> Alert { Alert(title: Text("Debug")) }
