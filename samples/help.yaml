# The pictures and the flow of a help page, which is in help/. The translations are model-written.
strings: help
background: app
alerts:
  - name: name-album
    title: {key: name.title}
    message: {key: name.message}
    fields: [{placeholder: {key: name.field}}]
    buttons: [{key: cancel, role: cancel}, {key: save, preferred: true}]
    callouts: [{at: Name, number: 1}, {at: Save, number: 2}]
  - name: share-album
    title: {key: share.title}
    message: {key: share.message}
    buttons: [{key: share.later, role: cancel}, {key: share.copy, preferred: true}]
    callouts: [Copy Link, {at: Copy Link, text: {key: help.tap}}]
flow:
  - show: name-album
  - type: {key: help.example}
  - tap: Save
  - show: share-album
  - wait: 1.5
  - tap: Copy Link
  - wait: 0.5
