/// Swift ends the process when an allocation fails, so work that holds whole images asks first.
package enum Memory {
  /// Throws unless the process could take `copies` whole images of this size.
  package static func check(width: Int, height: Int, copies: Int) throws {
    let count = width * height * 4 * copies
    let trial = mmap(nil, max(1, count), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0)
    guard trial != MAP_FAILED else {
      throw AlertShotError(
        .pastLimit,
        "there is not enough memory for this work at \(width)x\(height) px, which needs about "
          + "\(count >> 20) MB; use a smaller scale")
    }
    munmap(trial, max(1, count))
  }
}
