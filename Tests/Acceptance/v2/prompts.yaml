version: 2
output: {scale: 0.5}
style: [ios18, ios26]
background: app
locale: de
app: Acme
alerts:
  - {name: location, permission: location, message: Shops near you are shown.}
  - name: pressed
    permission: notifications
    buttons: [{title: {system: dontAllow}}, {title: {system: allow}, pressed: true}]
