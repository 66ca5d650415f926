background: app
alerts:
  - name: ios18
    title: Delete this photo?
    message: This cannot be undone.
    buttons: [{title: Cancel, role: cancel}, {title: Delete, role: destructive}]
  - name: ios26, dark
    style: ios26
    appearance: dark
    title: Sign in
    message: Enter the password for your account.
    fields: [{placeholder: Password, secure: true}]
    buttons: [{title: Cancel, role: cancel}, {title: Sign In, preferred: true}]
  - name: sheet, in Arabic
    kind: sheet
    locale: ar
    strings: ../../samples/strings/Localizable.xcstrings
    title: {key: delete.title, args: [Lisbon]}
    buttons: [{key: delete, role: destructive}, {key: cancel, role: cancel}]
  - name: dialog
    style: dialog
    banner: ../../samples/images/banner.png
    title: Share your trip
    message: Anyone with the link can see these photos.
    buttons: [{title: Later, role: cancel}, Share]
