# The keys that a scan writes, and an app's settings for lint.
strings: {path: ../v1/files/Localizable.xcstrings, locales: [en]}
locale: all
lint: {severity: {text-shrunk: error}, baseline: stored/baseline.json}
custom: false
only: [iphone]
popover: false
alerts:
  - name: toast
    custom: true
    style: toast
    title:
      key: files
      args: [2]
      edits: [uppercase, {replace: FILES, with: notes}, {prefix: 20}, {dropFirst: 1}]
  - {name: menu, style: ios26, only: [ios26], kind: sheet, popover: true, buttons: [Sort]}
