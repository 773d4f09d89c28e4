/// The paper's lines in one direction.
package struct Ruling: Equatable, Sendable {
  static let fineSpacing = 20.0

  package var strong: [Double] = []
  package var fine: [Double] = []
  package var labels: [Label] = []

  /// Paper that measures nothing, centred on the page.
  init(blankOver length: Double) {
    let step = 5 * Self.fineSpacing
    let count = Int(length / step / 2) + 1
    self.init(
      strong: (-count - 1...count).map { length / 2 + (Double($0) + 0.5) * step }, divisions: [5])
  }

  /// Divides each gap between strong lines evenly. `divisions` are the numbers of parts that would
  /// mean something; where none is near the fine spacing, any number will do.
  init(strong: [Double], divisions: [Int]) {
    self.strong = strong
    guard let first = strong.first, let last = strong.last, strong.count > 1 else { return }
    let ideal = abs(last - first) / Double(strong.count - 1) / Self.fineSpacing
    func misfit(_ parts: Int) -> Double { max(Double(parts) / ideal, ideal / Double(parts)) }
    let natural = divisions.filter { misfit($0) <= 1.42 }.min { misfit($0) < misfit($1) }
    let parts = natural ?? max(1, Int(ideal.rounded()))
    fine = zip(strong, strong.dropFirst()).flatMap { start, end in
      (1..<parts).map { start + (end - start) * Double($0) / Double(parts) }
    }
  }
}
