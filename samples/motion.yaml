# The examples of AlertTransition's author, and a transition in the general form.
style: plain
background: app
card: {width: 200, height: 250}
title: Hello
message: This card moves as its spec says.
buttons: [OK]
overlay: {color: "#00000080"}
alerts:
  - name: swing
    transition:
      from: [{rotate: 90, anchor: [0, 0]}, {opacity: 0}]
  - name: bounce
    overlay: {color: "#0000FF80"}
    transition:
      from: [{translate: [0, 500]}]
      present: {damping: 0.3}
  - name: recede
    overlay: {blur: light, opacity: 0.9}
    transition:
      from: [{scale: 0.5}, {opacity: 0}]
      presenter: [{scale: 0.9}]
  - name: shallow-trolley
    card: {height: 320}
    transition: {preset: trolley, perspective: 6000, scale: 0.85}
  - name: flip
    overlay: {blur: dark}
    transition:
      present:
        duration: 0.5
        bounce: 0.3
        card: [{rotateY: 80, perspective: 600, opacity: 0}, {perspective: 600}]
        overlay:
          duration: 0.2
          curve: ease-out
          keyframes: [{opacity: 0}, {opacity: 1}]
