import CCairo
import HealthBeatModel

/// Writes straight to the pixels of a `Picture`. Cairo solves the general case, and takes several
/// times as long over the three shapes that make up most of a chart.
struct Raster {
  /// How many upright slices of a pixel smooth a steep line.
  private static let slices = 8

  private let pixels: UnsafeMutablePointer<UInt32>
  private let width: Int
  private let height: Int
  private let stride: Int
  private let scale: Double

  /// None where the surface has no pixels.
  init?(of surface: OpaquePointer?, scale: Double) {
    guard let bytes = cairo_image_surface_get_data(surface) else { return nil }
    pixels = UnsafeMutableRawPointer(bytes).assumingMemoryBound(to: UInt32.self)
    width = Int(cairo_image_surface_get_width(surface))
    height = Int(cairo_image_surface_get_height(surface))
    stride = Int(cairo_image_surface_get_stride(surface)) / 4
    self.scale = scale
  }

  func repeatTopRow() {
    for row in 0..<height where row > 0 {
      (pixels + row * stride).update(from: pixels, count: width)
    }
  }

  /// Edges go to the nearest whole pixel.
  func fill(_ rects: [Rect], withOpaque colour: Colour) {
    func span(_ start: Double, _ end: Double, within count: Int) -> Range<Int> {
      let (start, end) = ((start * scale).rounded(), (end * scale).rounded())
      return Self.indices(from: start, to: end, within: 0..<count)
    }
    let ink = Self.pixel(of: colour)
    for rect in rects {
      let rows = span(rect.y, rect.maxY, within: height)
      for column in span(rect.x, rect.maxX, within: width) {
        for row in rows { pixels[row * stride + column] = ink }
      }
    }
  }

  /// A round-ended stroke through points that never turn back to the left. It covers one unbroken
  /// stretch of each upright slice, so a slice needs only its top and its bottom.
  func stroke(rightwards points: [Point], withOpaque colour: Colour, width lineWidth: Double) {
    guard points.count > 1 else { return }
    let points = points.map { Point(x: $0.x * scale, y: $0.y * scale) }
    let radius = lineWidth * scale / 2
    let columns = Self.indices(
      from: (points[0].x - radius).rounded(.down),
      to: (points[points.count - 1].x + radius).rounded(.up), within: 0..<width)
    var outline = Outline(columns: columns)
    for point in points { outline.add(discAt: point, radius: radius) }
    for (start, end) in zip(points, points.dropFirst()) where start.x < end.x {
      outline.add(sidesFrom: start, to: end, radius: radius)
    }
    fill(outline, with: Self.pixel(of: colour))
  }

  private func fill(_ outline: Outline, with ink: UInt32) {
    // How much the cover changes at each row. The running sum down a column is the cover.
    var steps = [Double](repeating: 0, count: height + 2)
    for (place, column) in outline.columns.enumerated() {
      var (first, last) = (height, 0)
      func addEdge(at y: Double, _ share: Double) {
        let y = min(max(y, 0), Double(height))
        let row = Int(y)
        steps[row] += share * (Double(row + 1) - y)
        steps[row + 1] += share * (y - Double(row))
        (first, last) = (min(first, row), max(last, row + 1))
      }
      for slice in place * Self.slices..<(place + 1) * Self.slices
      where outline.tops[slice] < outline.bottoms[slice] {
        addEdge(at: outline.tops[slice], 256 / Double(Self.slices))
        addEdge(at: outline.bottoms[slice], -256 / Double(Self.slices))
      }
      guard first < last else { continue }
      var cover = 0.5
      for row in first...last {
        cover += steps[row]
        steps[row] = 0
        guard row < height else { continue }
        let pixel = pixels + row * stride + column
        pixel.pointee = Self.mix(ink, over: pixel.pointee, by: UInt32(cover))
      }
    }
  }

  /// `share` is out of 256. Red and blue are far enough apart to be mixed in one sum.
  private static func mix(_ ink: UInt32, over paper: UInt32, by share: UInt32) -> UInt32 {
    func channels(_ mask: UInt32) -> UInt32 {
      ((ink & mask) &* share &+ (paper & mask) &* (256 &- share)) >> 8 & mask
    }
    return 0xFF00_0000 | channels(0xFF_00FF) | channels(0xFF00)
  }

  private static func pixel(of colour: Colour) -> UInt32 {
    [colour.red, colour.green, colour.blue].reduce(0xFF) {
      $0 << 8 | UInt32(($1.clamped(to: 0...1) * 255).rounded())
    }
  }

  /// Takes whole numbers, which may lie far outside the image.
  private static func indices(from start: Double, to end: Double, within all: Range<Int>)
    -> Range<Int>
  {
    guard start < end else { return all.lowerBound..<all.lowerBound }
    let limits = Double(all.lowerBound)...Double(all.upperBound)
    return Int(start.clamped(to: limits))..<Int(end.clamped(to: limits))
  }

  /// The top and the bottom of a stroke, down the middle of each slice of some columns.
  private struct Outline {
    let columns: Range<Int>
    private(set) var tops: [Double]
    private(set) var bottoms: [Double]

    init(columns: Range<Int>) {
      self.columns = columns
      tops = Array(repeating: .infinity, count: columns.count * Raster.slices)
      bottoms = Array(repeating: -.infinity, count: tops.count)
    }

    mutating func add(discAt centre: Point, radius: Double) {
      for slice in slices(from: centre.x - radius, to: centre.x + radius) {
        let across = x(of: slice) - centre.x
        let reach = max(0, radius * radius - across * across).squareRoot()
        tops[slice] = min(tops[slice], centre.y - reach)
        bottoms[slice] = max(bottoms[slice], centre.y + reach)
      }
    }

    mutating func add(sidesFrom start: Point, to end: Point, radius: Double) {
      let slope = (end.y - start.y) / (end.x - start.x)
      let rise = radius / (1 + slope * slope).squareRoot()
      let shift = rise * slope
      for slice in slices(from: start.x + shift, to: end.x + shift) {
        tops[slice] = min(tops[slice], start.y - rise + (x(of: slice) - start.x - shift) * slope)
      }
      for slice in slices(from: start.x - shift, to: end.x - shift) {
        let y = start.y + rise + (x(of: slice) - start.x + shift) * slope
        bottoms[slice] = max(bottoms[slice], y)
      }
    }

    private func x(of slice: Int) -> Double {
      Double(columns.lowerBound) + (Double(slice) + 0.5) / Double(Raster.slices)
    }

    private func slices(from left: Double, to right: Double) -> Range<Int> {
      func firstSlice(from x: Double) -> Double {
        ((x - Double(columns.lowerBound)) * Double(Raster.slices) - 0.5).rounded(.up)
      }
      return Raster.indices(
        from: firstSlice(from: left), to: firstSlice(from: right), within: tops.indices)
    }
  }
}
