title: Saved
message: Your changes are safe.
fields: [Name]
buttons: [{title: Cancel, role: cancel}, OK]
style:
  extends: files/brand.yaml
  name: mine
  <<: &design
    card: {width: 290, border: none, shadow: none}
    fit: {margin: 12, minimumHeight: 100, usesSafeArea: true, wholePoints: true, hugsContent: false}
    accessibility: {width: 320, margin: 8, stacksButtons: true}
    material:
      blur: 20
      saturation: 1.4
      light: {curve: [0.9, 0.83, 0.925, 0.815], amount: 0.75, brightness: 0.1}
      dark: {amount: 0.5}
    overlay: "#00000040"
    transition: files/drop.yaml
    font: 15
    title: {font: bold 18, color: label, align: center, lineHeight: 24, scaling: body}
    message: {scaling: subheadline}
    lone: {scaling: fixed}
    header: {measure: boxes, top: 20, gap: 6, bottom: 16, loneBottom: 20, withBanner: 12, inset: 16,
             titleInset: 32, titleHeight: 26, messageHeight: 40, contentPadding: 10,
             avoidsOrphans: false}
    fields: {text: {scaling: footnote}, placeholder: gray, fill: white, outlined: true, height: 32,
             cornerRadius: 6, inset: 16, padding: 8, spacing: 4, bottom: 12}
    buttons:
      text: {color: white}
      fill: systemBlue
      pairFills: [darkGray, systemIndigo]
      cancel: {color: white, fill: darkGray, weight: 500}
      destructive: {fill: systemRed}
      preferred: {weight: heavy}
      disabled: {fill: lightGray}
      pressedFill: "#0003"
      arrangement: row
      movesCancel: true
      prefersCancel: false
      cancelCard: white
      ruled: false
      height: 40
      cornerRadius: 8
      inset: 16
      spacing: 8
      bottom: 16
      singleWidth: 160
      padding: 6
      minimumScale: 0.7
    separator: {color: gray, width: 0.5}
    close: {shown: true, size: 28, inset: 4, color: gray}
    tint: systemPurple
    minimumContrast: 2
  sheet: *design
alerts: [{name: alert}, {name: sheet, kind: sheet}]
