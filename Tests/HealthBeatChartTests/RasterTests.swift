import HealthBeatModel
import Testing

@testable import HealthBeatChart

/// What is written straight to the pixels must look as Cairo draws it.
@Suite struct RasterTests {
  private let size = Size(width: 60, height: 40)
  private let ink = Colour(hex: 0x10_3070)

  /// The greatest difference in a channel, from 0 to 1, and how many pixels have any ink.
  private func compare(scale: Double, _ draw: (Canvas) -> Void) -> (worst: Double, inked: Int) {
    let white = Colour(hex: 0xFF_FFFF)
    let pictures = [true, false].map { isDirect in
      Picture(size: size, scale: scale) { canvas in
        canvas.fill([Rect(size: size)], with: white)
        if isDirect { draw(canvas) } else { canvas.within(Rect(size: size), draw) }
      }
    }
    var (worst, inked) = (0.0, 0)
    for x in 0..<Int(size.width * scale) {
      for y in 0..<Int(size.height * scale) {
        let (ours, cairos) = (pictures[0].pixel(x: x, y: y), pictures[1].pixel(x: x, y: y))
        for channel in [\Colour.red, \.green, \.blue] {
          worst = max(worst, abs(ours[keyPath: channel] - cairos[keyPath: channel]))
        }
        if ours != white { inked += 1 }
      }
    }
    return (worst, inked)
  }

  @Test(arguments: [1.0, 2])
  func strokesMatchAlsoWhereTheyAreUprightOrLeaveThePicture(scale: Double) {
    var random = SeededGenerator(seed: 3)
    for _ in 0..<20 {
      var x = Double.random(in: -8...8, using: &random)
      let points = (0..<24).map { _ in
        x += [0, 0.3, 2, 9].randomElement(using: &random) ?? 0
        return Point(x: x, y: .random(in: -20...60, using: &random))
      }
      let result = compare(scale: scale) {
        $0.stroke(rightwards: points, withOpaque: ink, width: 3)
      }
      #expect(result.worst < 0.2 && result.inked > 100, "\(points)")
    }
  }

  @Test func aStrokeFarOutsideDrawsNothing() {
    for points in [
      [], [Point(x: -1e6, y: 5), Point(x: -50, y: 5)], [Point(x: 5, y: 1e6), Point(x: 50, y: 2e6)],
    ] {
      let result = compare(scale: 1) { $0.stroke(rightwards: points, withOpaque: ink, width: 3) }
      #expect(result.inked == 0)
    }
  }

  @Test(arguments: [1.0, 2])
  func barsAndStripesMatchExactly(scale: Double) {
    let result = compare(scale: scale) { canvas in
      canvas.drawStripes(across: size.width) {
        canvas.fill([Rect(x: 7, y: 0, width: 1, height: size.height)], with: ink.opacity(0.5))
      }
      let bars = [(-3.0, -9.0), (20, 12), (58, 35), (900, 0)].map {
        Rect(x: $0, y: $1, width: 5, height: 15)
      }
      canvas.fill(wholePixels: bars, withOpaque: ink)
    }
    #expect(result.worst == 0)
    #expect(result.inked == Int(scale * scale) * (40 + 2 * 6 + 5 * 15 + 2 * 5))
  }
}
