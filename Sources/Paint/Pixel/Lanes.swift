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

  @inlinable @inline(__always)
  package func storeHighBytes(to bytes: UnsafeMutablePointer<UInt8>) {
    UnsafeMutableRawPointer(bytes).storeBytes(
      of: (even &>> 8) | (odd & 0xFF00), as: SIMD8<UInt16>.self)
  }
}
