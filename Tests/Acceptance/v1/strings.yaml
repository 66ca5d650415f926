alerts:
  - name: xcstrings
    strings: files/Localizable.xcstrings
    locale: all
    title: {key: files, args: [2]}
  - name: lproj
    strings: {path: files/Strings, table: Alerts}
    locale: all
    title: {key: greeting, args: [Ada]}
  - name: stringsdict
    strings: files/Strings
    title: {key: files, args: [1]}
