/// What is added to each channel, in 256ths, laid out for 48 bytes: whole pixels of either size.
struct Offsets {
  let channels: SIMD4<UInt16>
  let threeChannels: (Lanes, Lanes, Lanes)
  let fourChannels: (Lanes, Lanes, Lanes)

  init(_ channels: SIMD4<UInt16>) {
    func lanes(from first: Int, period: Int) -> Lanes {
      Lanes(
        even: SIMD8((0..<8).map { channels[(first + 2 * $0) % period] }),
        odd: SIMD8((0..<8).map { channels[(first + 2 * $0 + 1) % period] }))
    }
    func block(period: Int) -> (Lanes, Lanes, Lanes) {
      (
        lanes(from: 0, period: period), lanes(from: 16, period: period),
        lanes(from: 32, period: period)
      )
    }
    self.channels = channels
    threeChannels = block(period: 3)
    fourChannels = block(period: 4)
  }
}
