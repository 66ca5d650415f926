# Alerts in which the keys of a style that style.yaml gives no chance each make a difference.
title: Saved
device: {width: 360, height: 640, scale: 1, safeArea: {top: 40, bottom: 10, left: 6, right: 2}}
background: app
alerts:
  - name: states
    buttons: [A, {title: B, preferred: true}, {title: C, role: destructive}, {title: D, enabled: false},
      {title: E, pressed: true}, This title is a little too long to fit in its button]
    style:
      extends: ios18
      lone: {font: 21, color: blue, align: leading, lineHeight: 30}
      header: {loneBottom: 40}
      buttons: {fill: "#0001", preferred: {color: red}, destructive: {color: green},
        disabled: {color: blue}, pressedFill: red, padding: 20, minimumScale: 0.9}
      separator: {color: red, width: 2}
      material: {light: {amount: 0.4}, dark: {curve: [0.3, 0.3, 0.2, 0.2], amount: 0.9, brightness: 0.1}}
  - name: banner
    banner: files/picture.png
    fields: [One, Two]
    buttons: [OK]
    content: [{progress: 0.5}]
    style:
      extends: dialog
      tint: red
      header: {withBanner: 40, contentPadding: 30}
      fields: {spacing: 12}
      buttons: {singleWidth: 90, fill: yellow}
      minimumContrast: 20
  - name: fit
    title:
    content: [{label: Hi}]
    style: {extends: plain, fit: {hugsContent: true, minimumHeight: 200, wholePoints: true}}
  - name: wide
    message: One two three four five six seven eight nine ten eleven twelve it
    buttons: [Yes please, {title: No thanks, role: cancel}]
    card: {placement: bottom}
    style:
      extends: ios18
      card: {width: 900}
      fit: {margin: 20}
      header: {avoidsOrphans: true}
      buttons: {movesCancel: true, prefersCancel: true}
  - {name: tinted, tint: red, close: {image: files/picture.png}, card: {shadow: {offset: [9, 9]}}}
  - {name: pushed, transition: menu, next: red}
  - {name: dragged, transition: easy, drag: {marker: true, path: [{time: 0, x: 99, y: 300}, {time: 1, x: 99, y: 380}]}}
  - name: texts
    title: {text: One two three four five six seven eight nine, font: {weight: regular}}
    message: Alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron
    fields: [{placeholder: Name}]
    content: [{row: [{label: a, color: {light: red, dark: blue}}, {label: b}], spacing: 30}]
    buttons: [{title: A, role: cancel, align: leading, font: {file: ../../../fonts/NotoSans-Bold.ttf}},
      {title: B, preferred: true}, {title: C, role: destructive}, {title: D, enabled: false}]
    close: {pressed: true}
    card: {shadow: {color: red, offset: {x: 4, y: 9}}}
    style:
      extends: ios18
      title: {color: red, lineHeight: 40, scaling: fixed}
      message: {scaling: fixed}
      header: {measure: boxes}
      material: {blur: 4, saturation: 3}
      buttons: {inset: 9, spacing: 9, cancel: {color: red, fill: yellow}, preferred: {weight: regular},
        destructive: {fill: yellow}, disabled: {fill: yellow}}
  - name: lone
    title: Are you quite sure about this photo?
    buttons: [A, B]
    style:
      extends: ios18
      lone: {lineHeight: 40, scaling: fixed}
      header: {avoidsOrphans: true}
      accessibility: {margin: 60, stacksButtons: true}
  - {name: stacked, buttons: [A, B], style: {extends: ios18, buttons: {arrangement: stack}}}
  - {name: sheet, kind: sheet, buttons: [A]}
  - name: moments
    transition: menu
    frames: {present: [0.1], dismiss: [0.1], cycle: [1], tilt: [0.5], drag: [0.2], push: [0.1]}
  - name: effects
    transition:
      from: [{translate: [9, 9], shift: [0.1, 0], beyond: top, gap: 9, scale: 0.8, rotateX: 9, rotateY: 9,
        depth: -20, perspective: 900}]
  - {name: replaced, transition: {preset: fall, beyond: leading, gap: 90, rotate: 40}}
  - {name: moved, transition: {preset: easy, translate: [90, 0]}}
  - {name: shifted, transition: {preset: menu, shift: [0.2, 0]}}
  - name: faded
    transition: {present: {duration: 0.4, overlay: {duration: 0.3, curve: linear, keyframes: [{opacity: 0}, {}]}}}
