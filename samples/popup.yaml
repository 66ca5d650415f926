# A picture across the top, and ruled buttons one under another, over a blurred screen.
style:
  extends: dialog
  card: {width: 320, cornerRadius: 18, fill: {light: white, dark: "#26262E"}}
  title: {color: label, font: bold 20}
  message: {color: {light: "#55555C", dark: "#B8B8C2"}, font: 15}
  header: {gap: 8}
  separator: {color: {light: "#00000022", dark: "#FFFFFF22"}}
  buttons: {arrangement: stack, height: 50, text: {color: label, font: 16}}
banner: {image: images/banner.png, height: 120}
icon: {symbol: sparkles, size: 56, overhang: 0.5, fill: {gradient: [systemOrange, systemPink]}}
title: A new trail has opened
message: Eleven kilometres along the ridge, with two springs.
buttons:
  - {title: Show Route, symbol: map, color: systemBlue}
  - {title: Not Today, role: cancel}
overlay: {blur: dark}
transition: bubble
background: app
appearance: [light, dark]
