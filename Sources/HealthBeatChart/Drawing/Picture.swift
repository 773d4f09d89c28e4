import CCairo

/// An opaque image in memory.
package final class Picture {
  private static let bytesPerPixel = 4

  let surface: OpaquePointer?
  /// Whether Cairo met an error while the picture was drawn.
  private let drawingStatus: cairo_status_t

  /// `scale` is the number of device pixels to one unit of `size`.
  package init(size: Size, scale: Double, draw: (Canvas) -> Void) {
    let pixelWidth = Int32((size.width * scale).rounded(.up))
    let pixelHeight = Int32((size.height * scale).rounded(.up))
    surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixelWidth, pixelHeight)
    cairo_surface_set_device_scale(surface, scale, scale)
    let context = cairo_create(surface)
    draw(Canvas(borrowing: context))
    drawingStatus = cairo_status(context)
    cairo_destroy(context)
    cairo_surface_flush(surface)
  }

  deinit { cairo_surface_destroy(surface) }

  /// Returns the colour of a device pixel, which must lie within the image.
  func pixel(x: Int, y: Int) -> Colour {
    let offset = y * Int(cairo_image_surface_get_stride(surface)) + x * Self.bytesPerPixel
    let address = UnsafeRawPointer(cairo_image_surface_get_data(surface) + offset)
    return Colour(hex: Int(address.load(as: UInt32.self)))
  }

  /// Returns the contents of a PNG file. Throws if any part of the picture could not be drawn.
  package func png() throws -> [UInt8] {
    try checkCairoStatus(drawingStatus)
    return try collectCairoStream { write, destination in
      try checkCairoStatus(cairo_surface_write_to_png_stream(surface, write, destination))
    }
  }
}
