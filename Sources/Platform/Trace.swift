private let isTracing = environmentValue("HEALTH_BEAT_TRACE") != nil

/// With `HEALTH_BEAT_TRACE=1`, tells the benchmarks and tests what the window does and when.
package func trace(_ event: @autoclosure () -> String) {
  if isTracing { writeToStandardError("trace \(SystemClock.uptime) \(event())\n") }
}
