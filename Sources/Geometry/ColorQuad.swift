/// Four premultiplied colours from 0 to 1, a channel to a vector, so that arithmetic does all four.
package struct ColorQuad: Sendable {
  package var red: SIMD4<Float>
  package var green: SIMD4<Float>
  package var blue: SIMD4<Float>
  package var alpha: SIMD4<Float>

  package init(red: SIMD4<Float>, green: SIMD4<Float>, blue: SIMD4<Float>, alpha: SIMD4<Float>) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// One of the colours, as R, G, B, A.
  package subscript(index: Int) -> SIMD4<Float> {
    SIMD4(red[index], green[index], blue[index], alpha[index])
  }
}
