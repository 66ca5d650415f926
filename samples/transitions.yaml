# Every built-in transition.
background: app
title: Saved
message: Your changes are safe.
buttons: [OK]
alerts:
  - {name: system, transition: system}
  - {name: zoom, style: plain, transition: zoom}
  - {name: fall, style: falling, transition: fall}
  - {name: pop, style: dialog, transition: pop}
  - {name: slide, style: adaptive, transition: slide}
  - {name: easy, transition: easy, drag: {marker: true}}
  - {name: none, transition: none}
  - {name: tilt, style: plain, tilt: {x: 1, y: -0.5}}
  - name: rise
    kind: sheet
    transition: sheet
    buttons: [Share, {title: Cancel, role: cancel}]
  - name: menu
    style: plain
    transition: menu
    card: {width: 280}
    title: Mailboxes
    message:
    buttons: [Inbox, Drafts, Sent, Archive]
    next: "#F2F2F7"
  - name: trolley
    style: plain
    transition: trolley
    banner: images/banner.png
    title: Add to your trip
    message: Two nights, from Friday.
    buttons: [{title: Cancel, role: cancel}, Add]
