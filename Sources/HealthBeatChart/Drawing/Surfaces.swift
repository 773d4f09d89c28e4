import CCairo
import Platform

/// An opaque image in memory.
package final class Picture {
  let surface: OpaquePointer?

  package init(size: Size, scale: Double, draw: (Canvas) -> Void) {
    surface = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, Int32((size.width * scale).rounded(.up)),
      Int32((size.height * scale).rounded(.up)))
    cairo_surface_set_device_scale(surface, scale, scale)
    paint(on: surface, raster: Raster(of: surface, scale: scale), draw)
  }

  deinit { cairo_surface_destroy(surface) }

  /// The colour of a device pixel within the image.
  package func pixel(x: Int, y: Int) -> Colour {
    let offset = y * Int(cairo_image_surface_get_stride(surface)) + 4 * x
    let value = UnsafeRawPointer(cairo_image_surface_get_data(surface)).load(
      fromByteOffset: offset, as: UInt32.self)
    return Colour(hex: Int(value & 0xFF_FFFF))
  }

  package func png() throws -> [UInt8] {
    try collectBytes { cairo_surface_write_to_png_stream(surface, appendBytes, $0) }
  }
}

/// A drawing that stays sharp at any size.
enum VectorFormat {
  case svg
  case pdf(title: String)

  func bytes(size: Size, draw: (Canvas) throws -> Void) throws -> [UInt8] {
    try collectBytes { sink in
      let surface: OpaquePointer?
      switch self {
      case .svg:
        surface = cairo_svg_surface_create_for_stream(appendBytes, sink, size.width, size.height)
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX)
      case .pdf(let title):
        surface = cairo_pdf_surface_create_for_stream(appendBytes, sink, size.width, size.height)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title)
      }
      defer { cairo_surface_destroy(surface) }
      let context = cairo_create(surface)
      defer { cairo_destroy(context) }
      try draw(Canvas(borrowing: context))
      try check(cairo_status(context))
      cairo_surface_finish(surface)
      return cairo_surface_status(surface)
    }
  }
}

private func paint(on surface: OpaquePointer?, raster: Raster? = nil, _ draw: (Canvas) -> Void) {
  let context = cairo_create(surface)
  draw(Canvas(borrowing: context, raster: raster))
  cairo_destroy(context)
  cairo_surface_flush(surface)
}

/// Gathers what Cairo writes through `appendBytes`, which must be done when `body` returns.
private func collectBytes(_ body: (UnsafeMutableRawPointer) throws -> cairo_status_t) throws
  -> [UInt8]
{
  var bytes: [UInt8] = []
  let status = try withUnsafeMutablePointer(to: &bytes) { try body($0) }
  try check(status)
  return bytes
}

func check(_ status: cairo_status_t) throws {
  guard status == CAIRO_STATUS_SUCCESS else {
    throw Failure(
      tr(
        "The picture could not be drawn: {reason}.", String(cString: cairo_status_to_string(status))
      ))
  }
}

private func appendBytes(
  _ sink: UnsafeMutableRawPointer?, _ bytes: UnsafePointer<UInt8>?, _ count: UInt32
) -> cairo_status_t {
  sink?.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeBufferPointer(
    start: bytes, count: Int(count))
  return CAIRO_STATUS_SUCCESS
}
