# DWAlert, with the fall transition, in the colours of its ancestor DXAlertView.
style: falling
background: app
title: Congratulations
message: Meteor Falling Effect Comes😝
buttons:
  - {title: Cancel, fill: "rgb(227, 100, 83)"}
  - {title: OK, fill: "rgb(87, 135, 173)"}
