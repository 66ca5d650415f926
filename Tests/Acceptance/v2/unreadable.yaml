unreadable:
  - {source: "App/Broken.swift:12", reason: this bracket has no partner}
title: Saved
