# 42 locales by 6 text sizes: 252 stills. The translations are model-written.
style: ios18
device: iphone-16
background: backdrop.png
strings: Localizable.xcstrings
locale: all
textSize: [l, xl, xxl, xxxl, ax1, ax3]
title: {key: title, args: [Acme]}
message: {key: message, args: [Acme]}
buttons:
  - title: {key: now}
  - title: {key: later}
  - {title: {key: never}, role: cancel}
