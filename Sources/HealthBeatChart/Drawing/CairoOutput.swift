import CCairo
import Platform

/// Throws unless the status is success. After an error Cairo silently ignores all further drawing,
/// so whatever makes a file must check both its context and its surface.
func checkCairoStatus(_ status: cairo_status_t) throws {
  guard status != CAIRO_STATUS_SUCCESS else { return }
  let reason = String(cString: cairo_status_to_string(status))
  throw Failure(tr("The picture could not be drawn: {reason}.", reason))
}

/// Returns the bytes that Cairo writes to a stream. `body` is given the write function and the
/// closure pointer that Cairo's stream functions take, and must be done with both when it returns.
func collectCairoStream(
  _ body: (cairo_write_func_t, UnsafeMutableRawPointer) throws -> Void
) rethrows -> [UInt8] {
  let write: cairo_write_func_t = { destination, start, count in
    let chunk = UnsafeBufferPointer(start: start, count: Int(count))
    destination?.assumingMemoryBound(to: [UInt8].self).pointee += chunk
    return CAIRO_STATUS_SUCCESS
  }
  var bytes: [UInt8] = []
  try withUnsafeMutablePointer(to: &bytes) { try body(write, $0) }
  return bytes
}
