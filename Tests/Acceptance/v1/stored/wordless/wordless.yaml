# Version 1.0.0 recorded its golden. No correction since has touched what it shows.
device: {width: 300, height: 160, scale: 1}
style: [ios18, dialog]
content: [{progress: 0.6}, divider, {switch: on}]
