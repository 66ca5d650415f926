import AlertShotTestSupport
import Testing

@testable import AlertShotMovies

@Suite struct MP4Tests {
  @Test func browsersCanPlayIt() throws {
    let file = try WrittenMovie(Scene().movie(), .mp4)
    let facts = try file.probe(
      "stream=codec_name,width,height,pix_fmt,color_range,color_space,color_transfer,color_primaries"
    )
    #expect(
      facts.output.split(separator: "\n").sorted() == [
        "codec_name=h264", "color_primaries=bt709", "color_range=tv", "color_space=bt709",
        "color_transfer=bt709", "height=46", "pix_fmt=yuv420p", "width=62",
      ])
    let starts = try ["moov", "mdat"].map { try #require(try file.bytes.firstRange(of: $0.utf8)) }
    #expect(starts[0].lowerBound < starts[1].lowerBound)
  }

  @Test func coloursSurviveToThePaddedEdge() throws {
    let scene = Scene(amounts: [0]) { _, _ in Scene.Color(20, 200, 60, 255) }
    let frame = try #require(WrittenMovie(scene.movie(), .mp4).frames(width: 62, height: 46).first)
    let expected = (0..<62 * 46).flatMap { _ -> [UInt8] in [20, 200, 60, 255] }
    #expect(differences(frame, expected).allSatisfy { $0 <= 2 })
  }

  @Test func anOddPathIsOnlyAPath() throws {
    let folder = try TemporaryFolder()
    try Scene().movie().write(
      .mp4, to: OutputFile(named: folder["-a: b%d/-c:d.mp4"]), with: Outputs(), jobs: 1
    ) {}
    #expect(folder.names(in: "-a: b%d") == ["-c:d.mp4"])
    #expect(try Subprocess(["ffprobe", folder["-a: b%d/-c:d.mp4"]]).status == 0)
  }

  @Test func aMissingProgramIsNamed() throws {
    let folder = try TemporaryFolder()
    let error = #expect(throws: AlertShotError.self) { try FFmpeg.locate(in: folder.path) }
    #expect(error?.message.hasPrefix("MP4 needs ffmpeg, which is not on PATH; install it") == true)
  }

  /// The frames are more than a pipe holds, so a program that leaves early breaks the pipe.
  @Test(arguments: [
    ("echo 'Unknown encoder' >&2; exit 1", "Unknown encoder"),
    ("cat >/dev/null; exit 3", "status 3"),
  ])
  func aFailureIsAnErrorAndLeavesNoFile(script: String, reason: String) throws {
    let folder = try TemporaryFolder()
    // Made by another process: a script that this one has held open may be too busy to run.
    let program = folder["ffmpeg"]
    _ = try Subprocess(
      ["sh", "-c", "cat >ffmpeg; chmod +x ffmpeg"], in: folder.path, input: "#!/bin/sh\n\(script)\n"
    )
    let frames = try FrameReader(Scene(width: 120, height: 90).movie(), jobs: 1, file: "a.mp4")
    let error = #expect(throws: AlertShotError.self) {
      try MP4Writer(
        frames: frames, file: Outputs().open(OutputFile(named: folder["a.mp4"])), program: program
      ).write {}
    }
    #expect(error?.message.hasPrefix("ffmpeg failed (\(reason)); ") == true)
    #expect(folder.names() == ["ffmpeg"])
  }
}
