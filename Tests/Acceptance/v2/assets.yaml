version: 2
output: {crop: card, scale: 1}
boldText: true
device: [iphone-x, ipad-mini]
title: {text: Saved, color: Assets.xcassets/Brand.colorset}
message: {text: All is well., color: systemMint}
banner: {light: ../v1/files/picture.png, dark: ../v1/files/screen.jpg}
