// One import gives a user every public type that the kit's own declarations mention.
@_exported import AlertShotCodecs
@_exported import AlertShotGoldens
@_exported import AlertShotLayout
@_exported import AlertShotModel
@_exported import AlertShotPaint
