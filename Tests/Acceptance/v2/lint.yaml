# Rules that are turned on and off, and findings that are accepted.
version: 2
strings: ../v1/files/Localizable.xcstrings
locale: de
lint:
  enable: all
  disable: [low-contrast]
  ignore:
    - {rule: text-truncated, key: "fil*", locale: de, alert: "cut*"}
alerts:
  - name: cut
    style: falling
    title: {key: files, args: [1234567890123456789]}
  - name: faint
    title: {text: Saved, color: "#EEEEEE"}
    buttons: [This title is a little too wide to fit in]
    lint: {disable: text-shrunk}
