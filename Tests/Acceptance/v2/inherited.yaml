version: 2
output: {scale: 1}
permission: camera
icon: star.fill
keyboard: number
anchor: [180, 120, 40, 40]
callouts: [title]
alerts:
  - {name: prompt, app: Acme, boldText: true, anchor: null}
  - name: popover
    permission:
    kind: sheet
    title: Amount
    fields: [Sum]
    style:
      extends: ios18
      sheet: {system: ios26, popover: {phoneWidth: 240}}
