private let isTracing = environmentValue("HEALTH_BEAT_TRACE") != nil

/// Prints an event and its time to standard error if `HEALTH_BEAT_TRACE` is set. The benchmarks and
/// tests read these lines to follow what the window does.
package func trace(_ event: @autoclosure () -> String) {
  if isTracing { writeToStandardError("trace \(SystemClock.uptime) \(event())\n") }
}
