import Platform

/// A kind of file that the chart can be saved as. The raw values are the files' suffixes.
package enum ChartFileFormat: String, CaseIterable, Sendable {
  case png, svg, pdf

  /// Chooses the format by the suffix of a file's name.
  package init(forPath path: String) throws {
    guard let format = ChartFileFormat(rawValue: Files.suffix(of: path)) else {
      throw Failure(
        badInput: tr("The name “{file}” must end in .png, .svg or .pdf.", Files.name(of: path)))
    }
    self = format
  }

  /// Draws the chart in light colours, and returns the contents of the file.
  package func bytes(
    of data: ChartData, days: ClosedRange<Double>, layers: Set<Layer> = Set(Layer.allCases),
    on requestedViewport: Viewport
  ) throws -> [UInt8] {
    let typesetter = Typesetter()
    let size = requestedViewport.size
    let legend = LegendLayout(data, layers: layers, width: size.width, measuring: typesetter)
    let chartSize = Size(width: size.width, height: size.height - (legend?.size.height ?? 0))
    let viewport = Viewport(size: chartSize, scale: requestedViewport.scale, isVector: self != .png)
    let layout = ChartLayout(data, days: days, layers: layers, on: viewport, measuring: typesetter)
    func draw(on canvas: Canvas) {
      let painter = ChartPainter(on: canvas, palette: .light, typesetter: typesetter)
      painter.draw(layout)
      guard let legend else { return }
      canvas.within(Rect(y: chartSize.height, size: legend.size)) { _ in
        painter.draw(legend, scale: viewport.scale)
      }
    }
    return switch self {
    case .png: try Picture(size: size, scale: viewport.scale, draw: draw).png()
    case .svg: try VectorFormat.svg.bytes(size: size, draw: draw)
    case .pdf: try VectorFormat.pdf(title: data.description(of: days)).bytes(size: size, draw: draw)
    }
  }
}
