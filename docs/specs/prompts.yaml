app: Acme
background: app
alerts:
  - {name: camera, style: ios26, permission: camera, message: Acme reads the codes on your tickets.}
  - {name: location, permission: location, locale: de, message: Acme zeigt Läden in deiner Nähe.}
