# Version 1.0.0 wrote the other files here from this spec, but for `gone.png`, an orphan.
device: {width: 300, height: 160, scale: 1}
title: Saved
transition: {preset: zoom, duration: 0.1}
alerts:
  - {name: same}
  - {name: corrected, style: dialog, appearance: dark, title: {text: Saved, color: label}}
