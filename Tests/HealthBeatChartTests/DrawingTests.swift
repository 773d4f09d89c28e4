import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatChart

@Suite struct DrawingTests {
  private func picture(of chart: ChartLayout) -> Picture {
    Picture(size: chart.viewport.size, scale: chart.viewport.scale) {
      ChartPainter(on: $0, palette: .light, typesetter: Typesetter()).draw(chart)
    }
  }

  @Test(arguments: [1.0, 2])
  func gridLinesAreOneDevicePixelWide(scale: Double) throws {
    let data = try chartData(noisyWeights(200))
    let chart = layout(data, width: 613, height: 401, scale: scale, layers: [])
    let picture = picture(of: chart)
    // This row and this column run between lines of the grid, and cross those of the other axis.
    let lineY = try #require(chart.valueGrid.minor.min { abs($0 - 150) < abs($1 - 150) })
    let row = Int(lineY * scale) + 4
    let column = Int(chart.timeGrid.major[3] * scale) + 4
    let across = (0..<Int(540 * scale)).map { picture.pixel(x: $0, y: row) }
    let down = (0..<Int(360 * scale)).map { picture.pixel(x: column, y: $0) }
    for pixels in [across, down] {
      let lineWidths = pixels.split(separator: Palette.light.paper).map(\.count)
      #expect(lineWidths.count > 12)
      #expect(Set(lineWidths) == [1])
    }
  }

  @Test(arguments: [1.0, 2])
  func barsCoverWholePixels(scale: Double) throws {
    let chart = layout(try chartData(noisyWeights(3650)), scale: scale, layers: [.weighIns])
    guard case .bars(let bars, _) = chart.weighIns else {
      Issue.record("The weigh-ins were not laid out as bars")
      return
    }
    let picture = picture(of: chart)
    let middleBars = bars[bars.count / 3..<bars.count / 2]
    #expect(middleBars.count > 100)
    for bar in middleBars {
      let x = Int(bar.x * scale)
      let top = Int(bar.y * scale)
      let bottom = Int(bar.maxY * scale) - 1
      let isFilled = [top - 1, top, bottom, bottom + 1].map {
        picture.pixel(x: x, y: $0) == Palette.light.accent
      }
      #expect(isFilled == [false, true, true, false])
    }
  }

  @Test func aDrawingErrorNeverGivesAFile() {
    let size = Size(width: 10, height: 10)
    // Cairo refuses a scale of 0, and ignores whatever is drawn after it.
    func drawBadly(on canvas: Canvas) { canvas.within(Rect(size: size), scaledBy: 0) { _ in } }
    #expect(throws: Failure.self) { try Picture(size: size, scale: 1, draw: drawBadly).png() }
    for format in [VectorFormat.svg, .pdf(title: "")] {
      #expect(throws: Failure.self) { try format.bytes(size: size, draw: drawBadly) }
    }
  }
}
