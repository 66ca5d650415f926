/// Sixteen bytes, each widened to 16 bits. Splitting them into even and odd needs only a mask
/// and a shift, which every processor has in its vector unit.
@frozen @usableFromInline
package struct Lanes: Sendable {
  @usableFromInline package var even: SIMD8<UInt16>
  @usableFromInline package var odd: SIMD8<UInt16>

  @inlinable @inline(__always)
  package init(even: SIMD8<UInt16>, odd: SIMD8<UInt16>) {
    self.even = even
    self.odd = odd
  }

  @inlinable @inline(__always)
  package init(_ bytes: UnsafePointer<UInt8>) {
    let pairs = UnsafeRawPointer(bytes).loadUnaligned(as: SIMD8<UInt16>.self)
    self.init(even: pairs & 255, odd: pairs &>> 8)
  }

  /// `Pixel.over`, for four pixels at once.
  @inlinable @inline(__always)
  package static func over(_ front: SIMD4<UInt32>, _ under: SIMD4<UInt32>) -> SIMD4<UInt32> {
    let clearness = ~front &>> 24
    let factor = unsafeBitCast(clearness | clearness &<< 16, to: SIMD8<UInt16>.self)
    let pairs = unsafeBitCast(under, to: SIMD8<UInt16>.self)
    let even: SIMD8<UInt16> = (pairs & 255) &* factor &+ 128
    let odd: SIMD8<UInt16> = (pairs &>> 8) &* factor &+ 128
    let low: SIMD8<UInt16> = (even &+ even &>> 8) &>> 8
    let high: SIMD8<UInt16> = (odd &+ odd &>> 8) & 0xFF00
    return front &+ unsafeBitCast(low | high, to: SIMD4<UInt32>.self)
  }

  @inlinable @inline(__always)
  package func storeHighBytes(to bytes: UnsafeMutablePointer<UInt8>) {
    UnsafeMutableRawPointer(bytes).storeBytes(
      of: (even &>> 8) | (odd & 0xFF00), as: SIMD8<UInt16>.self)
  }
}
