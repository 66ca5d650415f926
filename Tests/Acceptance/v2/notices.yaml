# A library's call that draws a notice of its own.
scan:
  path: app
  exclude: [Debug]
  wrappers: [{name: notify, title: 1, style: toast}]
