// One import gives a user every public type that a snapshot's declarations mention.
@_exported import AlertShotGoldens
@_exported import AlertShotSpec
