version: 2
name: help
output: {cutout: true, padding: 8}
alerts:
  - name: ask
    title: Name this list
    fields: [Name]
    buttons: [{title: Cancel, role: cancel}, Save]
    callouts:
      - cancel
      - {at: Name, number: 1}
      - {at: Save, text: Tap here, color: systemIndigo}
  - {name: done, title: Saved, buttons: [OK]}
flow:
  - show: ask
  - type: Groceries
  - wait: 0.5
  - tap: Save
  - background: app
  - show: done
