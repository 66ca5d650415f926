// What this module rests on. Whoever imports it has these too.
@_exported import AlertShotCodecs
@_exported import AlertShotScan
@_exported import AlertShotText
