import Platform

/// The chart alone, as a file.
package enum ChartFileFormat: String, CaseIterable, Sendable {
  case png, svg, pdf

  /// The format that a file's name asks for.
  package init(forPath path: String) throws {
    guard let format = ChartFileFormat(rawValue: Files.suffix(of: path)) else {
      throw Failure(
        badInput: tr("The name “{file}” must end in .png, .svg or .pdf.", Files.name(of: path)))
    }
    self = format
  }

  package func bytes(
    of data: ChartData, days: ClosedRange<Double>, layers: Set<Layer> = Set(Layer.allCases),
    on page: Viewport
  ) throws -> [UInt8] {
    let typesetter = Typesetter()
    let page = Viewport(size: page.size, scale: page.scale, isVector: self != .png)
    let layout = ChartLayout(data, days: days, layers: layers, on: page, measuring: typesetter)
    func draw(on canvas: Canvas) {
      ChartPainter(on: canvas, palette: .light, typesetter: typesetter).draw(layout)
    }
    return switch self {
    case .png: try Picture(size: page.size, scale: page.scale, draw: draw).png()
    case .svg: try VectorFormat.svg.bytes(size: page.size, draw: draw)
    case .pdf:
      try VectorFormat.pdf(title: data.description(of: days)).bytes(size: page.size, draw: draw)
    }
  }
}
