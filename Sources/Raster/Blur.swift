extension Raster {
  /// Passes each pixel through `filter`, then applies a Gaussian blur with `sigma` in pixels. Edges
  /// repeat outward. Meant for small images.
  package func blurred(sigma: Double, filter: (ColorQuad) -> ColorQuad = { $0 }) -> Raster {
    var values = [SIMD4<Float>](repeating: .zero, count: width * height)
    forEachQuad { first, colors in
      let colors = filter(colors)
      for lane in 0..<4 where first + lane < values.count { values[first + lane] = colors[lane] }
    }
    let kernel = Self.gaussian(sigma: sigma)
    values = Self.convolveAndTranspose(values, width: width, height: height, kernel: kernel)
    values = Self.convolveAndTranspose(values, width: height, height: width, kernel: kernel)
    return Raster(width: width, height: height, channels: channels) { output in
      for (index, value) in values.enumerated() {
        for channel in 0..<channels {
          let level = value[channel] * 255 + 0.5
          output[index * channels + channel] = level > 0 ? UInt8(min(level, 255)) : 0
        }
      }
    }
  }

  private static func gaussian(sigma: Double) -> [Float] {
    guard sigma > 0.05 else { return [1] }
    let reach = Int(saturating: (sigma * 3).rounded(.up)).clamped(to: 1...200)
    let weights = (-reach...reach).map { exp(-Double($0 * $0) / (2 * sigma * sigma)) }
    let total = weights.reduce(0, +)
    return weights.map { Float($0 / total) }
  }

  private static func convolveAndTranspose(
    _ input: [SIMD4<Float>], width: Int, height: Int, kernel: [Float]
  ) -> [SIMD4<Float>] {
    let reach = kernel.count / 2
    var output = input
    var padded = [SIMD4<Float>](repeating: .zero, count: width + 2 * reach)
    var sums = [SIMD4<Float>](repeating: .zero, count: width)
    padded.withUnsafeMutableBufferPointer { padded in
      sums.withUnsafeMutableBufferPointer { sums in
        guard let padded = padded.baseAddress, let sums = sums.baseAddress else { return }
        for y in 0..<height {
          for x in 0..<width + 2 * reach {
            padded[x] = input[y * width + min(max(x - reach, 0), width - 1)]
          }
          sums.update(repeating: .zero, count: width)
          for (tap, weight) in kernel.enumerated() {
            for x in 0..<width { sums[x] += padded[x &+ tap] * weight }
          }
          for x in 0..<width { output[x * height + y] = sums[x] }
        }
      }
    }
    return output
  }
}
