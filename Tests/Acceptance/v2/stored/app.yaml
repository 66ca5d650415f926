version: 2
scan: App
locale: all
device: {width: 320, height: 240, scale: 1}
