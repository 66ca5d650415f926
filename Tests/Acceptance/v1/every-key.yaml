$schema: alertshot.schema.json
version: 1
<<: &alert
  name: every-key
  kind: alert
  title: {text: Title, font: {size: 18, weight: bold}, color: label, align: leading}
  message: {key: files, args: [2]}
  banner: files/picture.png
  content:
    - {label: Label, font: semibold 15, color: {light: black, dark: white}, align: trailing}
    - {image: files/picture.png, width: 24, height: 12, cornerRadius: 2}
    - row: [{switch: true}, spacer, {button: Go}]
      spacing: 4
      padding: 2
    - column: [{progress: 50%}, {spacer: 4}, divider]
    - {divider: true, frame: [0, 0, 40, 1]}
    - {divider: true, frame: {x: 0, y: 2, width: 40, height: 1}}
  fields: [Name, {placeholder: Password, text: secret, secure: true}]
  buttons:
    - OK
    - {title: Cancel, role: cancel, enabled: false, pressed: false}
    - {title: Delete, role: destructive, preferred: true, fill: "#0001", color: red, font: 16}
    - key: files
      args: [1]
      role: default
      align: center
      font: {file: ../../../fonts/NotoSans-Regular.ttf}
  close: {image: files/picture.png, pressedImage: files/picture.png, pressed: true}
  font: {files: [../../../fonts/NotoSans-Regular.ttf, ../../../fonts/NotoSans-Bold.ttf]}
  card:
    width: 280pt
    height: 700
    x: 40
    y: 60
    placement: top
    fill: rgba(255, 255, 255, 0.9)
    cornerRadius: 12
    cornerCurve: continuous
    border: {color: "#00F", width: 2}
    shadow: {color: black, opacity: 0.3, radius: 8, offset: {x: 0, y: 2}, x: 1, y: 3}
  overlay: {color: gray(0.5), blur: extraLight, opacity: 0.5}
  transition: pop
  tilt: {x: 1, y: -0.5, reach: 6}
  drag: {marker: true, path: [{time: 0, x: 190, y: 400}, {time: 250ms, x: 190, y: 520}]}
  strings: files/Localizable.xcstrings
  style: plain
  device:
    name: kiosk
    width: 380
    height: 820
    scale: 2
    safeArea: {top: 40, bottom: 20, left: 0, right: 0}
    cornerRadius: 30
    cutout: notch
  orientation: portrait
  appearance: light
  textSize: l
  locale: en
  background: files/screen.jpg
  tint: systemBlue
  next: app
  frames: {present: [0.1], dismiss: [0.1], cycle: [1], tilt: [0.5], drag: [0.2], push: [0.1]}
alerts:
  - *alert
  - {name: cleared, kind: sheet, banner: null, content: [], overlay: none, close: false}
