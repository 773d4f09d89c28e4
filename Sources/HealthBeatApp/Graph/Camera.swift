import GTKSupport
import Glibc
import HealthBeatChart
import HealthBeatModel

/// Decides which part of the diary the chart shows, and glides from one view to the next.
@MainActor
final class Camera {
  /// How quickly a flung chart slows down, a second.
  private static let friction = 9.0

  /// None once the user has panned or zoomed.
  private(set) var range: ChartRange?
  /// Called whenever the days in view change.
  var onMove: @MainActor () -> Void = {}

  private let view: ChartView
  private let animator: Animator
  /// Where the view is heading, or where it is.
  private var destination = 0.0...1.0
  private var isFittingValues = false

  init(for view: ChartView, range: ChartRange) {
    (self.view, self.range, animator) = (view, range, Animator(on: view.area))
  }

  var days: ClosedRange<Double> { view.scene?.days ?? destination }
  private var limits: ClosedRange<Double> {
    view.scene.map { $0.data.limits(layers: $0.layers) } ?? days
  }

  /// Shows new data or layers at once, from the same point of view.
  func show(_ data: ChartData, layers: Set<Layer>) {
    animator.stop()
    destination =
      range.map { data.days(for: $0, layers: layers) }
      ?? destination.kept(within: data.limits(layers: layers))
    view.scene = ChartView.Scene(data: data, days: destination, layers: layers)
    onMove()
  }

  func choose(_ new: ChartRange) {
    guard let scene = view.scene else { return }
    glide(to: scene.data.days(for: new, layers: scene.layers), as: new)
  }

  /// A pinch is followed directly, and a key or a wheel's click is smoothed.
  func zoom(by factor: Double, about pivot: Double, isDirect: Bool) {
    let target = destination.zoomed(by: factor, about: pivot, within: limits)
    if isDirect { hold(at: target) } else { glide(to: target) }
  }

  func pan(byViews share: Double) {
    glide(to: destination.shifted(by: share * destination.length).kept(within: limits))
  }

  func reveal(_ day: Double) {
    if !destination.contains(day) { glide(to: destination.revealing(day, within: limits)) }
  }

  /// Stops any movement, as a hand on the chart does.
  func grab() {
    animator.stop()
    destination = days.kept(within: limits)
  }

  /// Follows the hand, which may pull a little past the ends of the data.
  func hold(at wanted: ClosedRange<Double>) {
    animator.stop()
    (range, destination) = (nil, wanted.kept(within: limits))
    move(to: wanted.rubberBanded(at: limits))
  }

  /// Coasts on from where the hand let go, at its speed in days a second. A critically damped
  /// spring aimed at where friction would stop it is that friction; aimed short, at the end of
  /// the data, it overshoots and returns.
  func fling(from start: ClosedRange<Double>, velocity: Double) {
    destination = start.shifted(by: velocity / Self.friction).kept(within: limits)
    let spring = Animator.Curve.spring(
      damping: 1, stiffness: Self.friction * Self.friction, velocity: velocity)
    guard velocity != 0 || start != destination else { return move(to: destination) }
    animator.move(from: start.middle - destination.middle, to: 0, spring) { [unowned self] offset in
      move(to: destination.shifted(by: offset).rubberBanded(at: limits))
    }
  }

  /// Comes to rest within the data after `grab()`.
  func settle() { if days != destination { glide(to: destination, as: range) } }

  private func glide(to target: ClosedRange<Double>, as new: ChartRange? = nil) {
    let start = days
    (range, destination) = (new, target)
    animator.move(from: 0, to: 1, .easeOut(seconds: 0.25)) { [unowned self] share in
      move(to: share < 1 ? start.moved(towards: target, by: share) : target)
    }
  }

  private func move(to new: ClosedRange<Double>) {
    guard var scene = view.scene else { return }
    let isSmooth = view.area.animationsAreOn && view.area.isMapped
    scene.values =
      isSmooth ? scene.values ?? scene.data.valuesFitting(scene.days, layers: scene.layers) : nil
    scene.days = new
    view.scene = scene
    onMove()
    if isSmooth { fitValues() }
  }

  /// Lets the weight axis close in on its new range, and stops when that is within a pixel.
  private func fitValues() {
    guard !isFittingValues else { return }
    isFittingValues = true
    var previous: Double?
    view.area.eachFrame { [unowned self] time in
      defer { previous = time }
      guard let scene = view.scene, let values = scene.values else {
        isFittingValues = false
        return false
      }
      let target = scene.data.valuesFitting(scene.days, layers: scene.layers)
      let next = values.moved(
        towards: target, by: 1 - exp(-16 * (time - (previous ?? time - 0.016))))
      let error = max(
        abs(next.lowerBound - target.lowerBound), abs(next.upperBound - target.upperBound))
      isFittingValues = error / target.length * view.area.height > 0.75
      view.scene?.values = isFittingValues ? next : nil
      onMove()
      return isFittingValues
    }
  }
}
