import CCairo
import HealthBeatWording

/// A kind of file whose drawing stays sharp at any size.
enum VectorFormat {
  case svg
  case pdf(title: String)

  /// Returns the contents of the file. Throws if any part of it could not be drawn.
  func bytes(size: Size, draw: (Canvas) throws -> Void) throws -> [UInt8] {
    try collectCairoStream { write, destination in
      let surface: OpaquePointer?
      switch self {
      case .svg:
        surface = cairo_svg_surface_create_for_stream(write, destination, size.width, size.height)
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX)
      case .pdf(let title):
        surface = cairo_pdf_surface_create_for_stream(write, destination, size.width, size.height)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title.safeForLayout())
      }
      defer { cairo_surface_destroy(surface) }
      let context = cairo_create(surface)
      defer { cairo_destroy(context) }

      let canvas = Canvas(borrowing: context)
      try draw(canvas)
      try canvas.checkForError()
      cairo_surface_finish(surface)
      try checkCairoStatus(cairo_surface_status(surface))
    }
  }
}
