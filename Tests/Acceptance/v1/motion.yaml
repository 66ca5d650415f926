title: Saved
buttons: [OK]
background: app
transition:
  from:
    - &effect {translate: [0, 20], shift: [0.1, 0], beyond: top, gap: 10, scale: [0.9, 0.8],
               rotate: 10deg, rotateX: 10, rotateY: 10, depth: -20, perspective: 2000,
               anchor: [0, 0], opacity: 0}
alerts:
  - {name: system, transition: system}
  - {name: sheet, transition: sheet}
  - {name: zoom, transition: zoom, tilt: [0.5, 0.5]}
  - {name: fall, transition: fall}
  - {name: pop, transition: pop}
  - {name: slide, transition: slide}
  - {name: easy, transition: easy, drag: [{time: 0, x: 190, y: 430}, {time: 0.3, x: 190, y: 470}]}
  - {name: menu, transition: menu}
  - {name: trolley, transition: trolley}
  - {name: none, transition: none}
  - {name: file, transition: files/drop.yaml}
  - {name: preset, transition: {preset: trolley, scale: 0.85, duration: 0.4, curve: ease}}
  - {name: spring, transition: {preset: pop, response: 0.3, damping: 0.8, velocity: 1}}
  - {name: bounce, transition: {preset: pop, bounce: 0.2}}
  - name: short
    transition:
      from: [{rotate: 90, anchor: [0, 0]}, {opacity: 0}]
      to: [{scale: 0.5}, {opacity: 0}]
      presenter: [{scale: 0.9}]
      present: {duration: 0.25, damping: 0.3, velocity: 0}
      dismiss: {response: 0.2, bounce: 0.1}
  - {name: inherited, transition: *effect}
  - name: general
    transition:
      present:
        duration: 0.4
        curve: [0.2, 0, 0.2, 1]
        card:
          - {<<: *effect, at: 0, curve: ease-in}
          - {at: 0.6, effects: [{scale: 1.1}, {rotate: 2}]}
          - {at: 1}
        overlay: {delay: 0.1, duration: 0.2, curve: linear, keyframes: [{opacity: 0}, {}]}
        presenter: {response: 0.2, bounce: 0.1, keyframes: [{}, {shift: [1, 0]}]}
      push:
        next: {duration: 0.3, damping: 1, velocity: 0, keyframes: [{beyond: trailing}, {}]}
      dock: side
      cardIsUnder: true
      dimsTint: true
      followsFinger: false
