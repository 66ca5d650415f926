# Several catalogues and tables in one alert.
version: 2
source: app/Shop.swift:1
strings:
  - ../v1/files/Localizable.xcstrings
  - {path: ../v1/files/Strings, table: Alerts, sourceLanguage: en, format: plain}
locale: all
title: {key: files, table: Localizable, args: [12345], format: localized}
message: {key: size, default: "%.1f MB", args: [1.5]}
buttons:
  - {key: files, table: Localizable, default: "%lld files", args: [2], format: plain, role: cancel}
