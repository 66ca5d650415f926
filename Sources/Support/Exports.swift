// What every module builds on, so that no other file needs these conditionals. All of Foundation
// would swell a static binary and slow its start.
@_exported import AlertShotGeometry

#if canImport(Darwin)
  @_exported import Foundation
#else
  @_exported import FoundationEssentials
  @_exported @preconcurrency import Glibc
#endif
