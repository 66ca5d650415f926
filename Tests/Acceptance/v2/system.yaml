version: 2
output: {scale: 1}
alerts:
  - {name: keyboard, title: Sign in, fields: [Email], buttons: [OK], keyboard: email}
  - {name: popover, style: ios26, kind: sheet, buttons: [Date, Name], anchor: [180, 400, 40, 40]}
  - name: own
    kind: sheet
    anchor: {x: 180, y: 400, width: 40, height: 40}
    title: Rename
    fields: [Name]
    keyboard: true
    style:
      system: ios26
      card: {fill: "#FFFFFFA0", border: {color: white, inner: clear, width: 2}}
      material: {blur: 4, refraction: 12, light: {haze: 0.3}}
      header: {top: [30, 32, 34], centersLoneLine: true}
      fields: {tightening: 4}
      popover: {phoneWidth: 220, padWidth: 300, tightening: 2, shadow: none, transition: pop}
