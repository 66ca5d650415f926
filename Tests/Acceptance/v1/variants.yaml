title: Saved
buttons: [OK]
alerts:
  - {name: styles, style: [ios18, ios26, plain, adaptive, falling, dialog, files/brand.yaml]}
  - name: devices
    device: [iphone-se, iphone-8, iphone-13-mini, iphone-14, iphone-15, iphone-16, iphone-16-pro,
             iphone-16-pro-max, iphone-17, iphone-17-pro, iphone-17-pro-max, ipad-air-11, ipad-pro-13]
  - {name: sizes, textSize: all}
  - {name: pseudo, locale: [pseudo-double, pseudo-accented, pseudo-rtl]}
  - name: order
    locale: [pt-BR]
    textSize: [ax1]
    appearance: [dark]
    orientation: all
    device: [iphone-se]
    style: [ios26]
    background: transparent
  - {name: a/b 削除, background: {light: white, dark: black}}
