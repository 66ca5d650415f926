# Markdown in a text, a key and a button.
version: 2
title: {key: delete, default: "Delete *%@*?", args: [my_notes_*.txt], markdown: true}
message:
  text: "This **cannot** be undone. Run `restore` for ~~30~~ 7 days, or [ask us](https://example.com)."
  markdown: true
buttons: [{title: "**Keep** it", markdown: true}]
