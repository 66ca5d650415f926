// One import gives a user every public type that the kit's own declarations mention.
@_exported import AlertShotCodecs
@_exported import AlertShotCore
@_exported import AlertShotGeometry
@_exported import AlertShotMotion
@_exported import AlertShotStrings
