// The platform's C library under one name, so that no other file needs this conditional.
#if canImport(Darwin)
  @_exported import Darwin
#elseif canImport(Glibc)
  @_exported @preconcurrency import Glibc
#elseif canImport(Musl)
  @_exported @preconcurrency import Musl
#endif
