version: 2
source: app/Shop.swift
scan:
  path: app
  exclude: [Debug]
  wrappers: [{name: notify, title: 1, message: detail, buttons: [cancelTitle]}]
  samples: {name: Tea}
alerts:
  - {name: shop.buy, background: app}
  - name: own
    source: app/Shop.swift:1
    title: {join: [Saved, "!"]}
    buttons: [{title: {system: ok}}]
