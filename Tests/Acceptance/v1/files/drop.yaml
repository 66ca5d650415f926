from: [{translate: [0, -60]}, {opacity: 0}]
