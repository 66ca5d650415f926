style: all
appearance: all
background: app
title: Delete this photo?
message: {text: "This **cannot** be *undone*. Run `restore`, or [ask](x).", markdown: true}
buttons: [{title: Cancel, role: cancel}, {title: Delete, role: destructive}]
alerts:
  - {name: style}
  - {name: large, appearance: light, textSize: ax3, boldText: true, device: iphone-se}
  - {name: sheet, style: [ios18, ios26], kind: sheet}
  - {name: keyboard, style: [ios18, ios26], fields: [Name], keyboard: true}
  - {name: popover, style: [ios18, ios26], kind: sheet, device: ipad-mini, anchor: [16, 30, 44, 44]}
  - {name: framed, style: ios26, output: {frame: true}, callouts: [Cancel, {at: Delete, text: Tap}]}
  - {name: map, style: [ios18, ios26], permission: location, title: , buttons: }
  - {name: profiled, style: plain, banner: display-p3.png}
  - name: controls
    style: plain
    icon: {symbol: bell.fill, fill: {gradient: [systemOrange, systemPink], angle: 30}, overhang: 0.5}
    content: [{row: [{symbol: sun.max.fill}, {slider: 0.3}, spinner, {switch: on}]}]
