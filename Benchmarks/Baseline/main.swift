// The frames of a spec, drawn as the product draws them and on as many threads, but written by
// libpng at its fastest sensible settings. Usage: AlertShotBaseline SPEC FOLDER

import AlertShotSpec

let folder = CommandLine.arguments[2]
for variant in try Spec(contentsOf: URL(filePath: CommandLine.arguments[1])).variants {
  let frames = try variant.alert.frames(on: variant.screen)
  try Parallel.forEach(frames.count) { [folder] index in
    try writeWithLibPNG(
      Bitmap(frames[index].rows()), to: FilePath.join(folder, FrameFolder.fileName(index)))
  }
}
