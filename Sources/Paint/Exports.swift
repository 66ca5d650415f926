// What this module rests on. Whoever imports it has these too.
@_exported import AlertShotCairo
@_exported import AlertShotCodecs
@_exported import AlertShotLayout
