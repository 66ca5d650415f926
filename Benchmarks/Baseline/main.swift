// The frames of a spec, drawn as the product draws them and on as many threads, but written by
// libpng at its fastest sensible settings. Usage: AlertShotBaseline SPEC FOLDER

import AlertShotDocuments
import AlertShotSpec

let path = CommandLine.arguments[1]
let folder = CommandLine.arguments[2]
var inputs: [String] = []
let spec = try Spec(
  Document.read(path), name: "scene", folder: FilePath.parent(path), inputs: &inputs)
for variant in spec.variants {
  let frames = try variant.alert.frames(on: variant.screen)
  try Parallel.forEach(frames.count) { [folder] index in
    try writeWithLibPNG(
      Bitmap(frames[index].rows()), to: FilePath.join(folder, FrameFolder.fileName(index)))
  }
}
