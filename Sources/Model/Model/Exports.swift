// One import gives every type that the model's own declarations mention.
@_exported import AlertShotCore
@_exported import AlertShotGeometry
@_exported import AlertShotMotion
@_exported import AlertShotStrings
