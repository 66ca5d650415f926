import Dispatch

/// Turns the signals that would end the process abruptly into clean endings.
enum Signals {
  /// Call before any other thread starts, so that all of them inherit the mask.
  static func install() {
    // A closed pipe or a file size limit then fails the write, which has its own message.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    var set = stopSignals
    pthread_sigmask(SIG_BLOCK, &set, nil)
    // A queue of its own has a thread of its own, and so takes none from the drawing.
    DispatchQueue(label: "signals").async { waitAndStop() }
  }

  private static let stopSignals: sigset_t = {
    var set = sigset_t()
    sigemptyset(&set)
    for number in [SIGINT, SIGTERM] { sigaddset(&set, number) }
    // Under nohup a hang-up is ignored, and must stay so.
    let former = signal(SIGHUP, SIG_IGN)
    if former == nil {
      signal(SIGHUP, SIG_DFL)
      sigaddset(&set, SIGHUP)
    }
    return set
  }()

  private static func waitAndStop() -> Never {
    var set = stopSignals
    var number: Int32 = 0
    while sigwait(&set, &number) != 0 {}
    Console.message("alertshot: interrupted; no file is left half-written")
    TemporaryFile.abandonAll(exitStatus: 128 + number)
  }
}
