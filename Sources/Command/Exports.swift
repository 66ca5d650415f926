// What this module rests on.
@_exported import AlertShotMovies
@_exported import AlertShotSpec
