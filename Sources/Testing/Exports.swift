// What this module rests on. Whoever imports it has these too.
@_exported import AlertShotSpec
