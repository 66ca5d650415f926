version: 2
output: {crop: card, padding: 8, scale: 1}
alerts:
  - name: toast
    style: {extends: plain, fit: {usesSafeArea: false, margin: 6}}
    card: {height: 120, placement: bottom}
    content: [spacer, {image: ../v1/files/picture.png, width: 24, color: red}, {label: Saved}, spacer]
  - {name: framed, title: Saved, output: {frame: true, scale: 0.5}}
