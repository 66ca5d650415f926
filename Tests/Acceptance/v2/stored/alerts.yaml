# Version 1.1.0 wrote the other files here from this spec and from app.yaml.
device: {width: 300, height: 160, scale: 1}
title: Saved
transition: {preset: zoom, duration: 0.1}
alerts:
  - {name: saved, frames: {present: [0.05]}}
  - {name: wide, buttons: [This title is a little too wide to fit in]}
