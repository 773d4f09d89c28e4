/// The lines of the graph paper in one direction, with the labels of that axis.
package struct GridLines: Equatable, Sendable {
  private static let idealMinorSpacing = 20.0
  /// Minor lines may be closer together or further apart than the ideal by this factor.
  private static let spacingTolerance = 1.42
  private static let unlabelledDivisions = 5

  /// The x of each vertical line, or the y of each horizontal one.
  package let major: [Double]
  /// The fainter lines between the major ones.
  package private(set) var minor: [Double] = []
  package var labels: [ChartLabel] = []

  /// Makes the grid of an empty chart, with the middle of `length` halfway between two major lines.
  init(unlabelledOver length: Double) {
    let spacing = Double(Self.unlabelledDivisions) * Self.idealMinorSpacing
    let linesEachSide = Int(length / spacing / 2) + 2
    let major = (-linesEachSide..<linesEachSide).map { length / 2 + (Double($0) + 0.5) * spacing }
    self.init(major: major, preferredDivisions: [Self.unlabelledDivisions])
  }

  /// Divides each gap between major lines evenly. `preferredDivisions` are the numbers of parts
  /// that mean something, such as 7 for a week. If none gives a good spacing, another is used.
  init(major: [Double], preferredDivisions: [Int]) {
    self.major = major
    guard let first = major.first, let last = major.last, major.count > 1 else { return }
    let majorSpacing = abs(last - first) / Double(major.count - 1)
    let idealParts = majorSpacing / Self.idealMinorSpacing
    func factorFromIdeal(_ parts: Int) -> Double {
      max(Double(parts) / idealParts, idealParts / Double(parts))
    }
    let acceptable = preferredDivisions.filter { factorFromIdeal($0) <= Self.spacingTolerance }
    let best = acceptable.min { factorFromIdeal($0) < factorFromIdeal($1) }
    let parts = best ?? max(1, Int(idealParts.rounded()))
    minor = zip(major, major.dropFirst()).flatMap { start, end in
      (1..<parts).map { start + (end - start) * Double($0) / Double(parts) }
    }
  }
}
