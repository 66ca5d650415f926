version: 2
output: {crop: card, padding: 4, scale: 1}
title: Saved
alerts:
  - name: badge
    style: badge
    icon: {symbol: checkmark, size: 50, color: black, fill: systemYellow, cornerRadius: 12, overhang: 0.4}
    buttons:
      - {title: Share, symbol: square.and.arrow.up, fill: {gradient: [systemBlue, systemIndigo], angle: 90}}
      - {symbol: xmark, role: cancel, border: {color: systemGray, width: 2}}
  - name: banner
    banner: {image: ../v1/files/picture.png, height: 60}
    icon: {image: ../v1/files/picture.png}
    content: [{symbol: star.fill}, {spinner: true}, spinner, {slider: 0.4}, {field: Name}]
    transition: {preset: bubble, reveal: 0.2}
  - name: toast
    style:
      extends: toast
      fit: {minimumWidth: 100}
      icon: {symbol: bell, size: 30, color: white, fill: systemRed, cornerRadius: 6, overhang: 0, placement: leading, top: 10, gap: 8, rim: 2}
      buttons: {arrangement: trailing, border: {width: 1}, cancel: {border: none}}
      sheet: {icon: {image: ../v1/files/picture.png}}
    buttons: [Undo]
    transition: {from: [{reveal: 0, anchor: [0, 0]}]}
  - name: hud
    style: hud
    icon: checkmark
    transition: {present: {card: [{reveal: 0}, {}]}}
