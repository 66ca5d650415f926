background: app
alerts:
  - {name: ios18, title: Sign in, fields: [Email], buttons: [Next], keyboard: email}
  - name: ios26
    style: ios26
    appearance: dark
    title: Rename
    fields: [{text: Summer}]
    buttons: [Done]
    keyboard: true
  - {name: popover, style: ios26, kind: sheet, buttons: [Newest, Oldest], anchor: [333, 62, 44, 44]}
