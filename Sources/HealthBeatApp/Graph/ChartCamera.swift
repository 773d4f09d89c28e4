import GTKSupport
import Glibc
import HealthBeatChart
import HealthBeatModel

/// Decides which days a chart shows, and animates each change of them. While the days change, the
/// value axis follows smoothly instead of jumping.
@MainActor
final class ChartCamera: Owner {
  private static let glideSeconds = 0.25
  /// The speed of a flung chart decays at this rate a second.
  private static let friction = 9.0
  /// The value axis's distance from its target decays at this rate a second.
  private static let axisDecayRate = 16.0
  /// The value axis counts as having arrived when it is within this many pixels.
  private static let axisArrivalPixels = 0.75
  /// The assumed length of the first frame of an animation, which has no frame before it.
  private static let typicalFrameSeconds = 0.016

  let lifetime = Lifetime()
  /// Emitted whenever the days or the values in view change.
  let moved = Signal<Void>()

  /// The range that the view keeps to as the diary changes. Nil while the user has panned or zoomed
  /// to days that are no range.
  private var followedRange: ChartRange?
  private let view: ChartView
  private let animator: Animator
  private let axisTicker: FrameTicker
  private var lastAxisFrameTime: Double?
  /// The days that will be in view when any animation has ended.
  private var destination = 0.0...1.0

  init(for view: ChartView, range: ChartRange) {
    self.view = view
    followedRange = range
    animator = Animator(on: view.area)
    axisTicker = FrameTicker(on: view.area)
  }

  /// The days in view now.
  var days: ClosedRange<Double> { view.scene?.days ?? destination }

  /// The range that is in view, or that is about to be.
  var range: ChartRange? {
    view.scene.flatMap { $0.data.range(showing: destination, layers: $0.layers) }
  }

  /// The days that the view may come to rest within.
  private var limits: ClosedRange<Double> {
    view.scene.map { $0.data.limits(layers: $0.layers) } ?? days
  }

  /// Shows new data or layers at once, keeping the period in view.
  func show(_ data: ChartData, layers: Set<Layer>) {
    animator.stop()
    if let followedRange {
      destination = data.days(for: followedRange, layers: layers)
    } else {
      destination = destination.kept(within: data.limits(layers: layers))
    }
    view.scene = ChartView.Scene(data: data, days: destination, layers: layers)
    moved.emit()
  }

  func choose(_ newRange: ChartRange) {
    guard let scene = view.scene else { return }
    followedRange = newRange
    glide(to: scene.data.days(for: newRange, layers: scene.layers))
  }

  /// `pivot` is the day that stays in its place.
  func zoom(by factor: Double, about pivot: Double, animated: Bool) {
    let target = destination.zoomed(by: factor, about: pivot, within: limits)
    if animated { glide(to: target) } else { drag(to: target) }
  }

  /// Moves by a fraction of the days in view. A negative fraction goes back in time.
  func pan(byFraction fraction: Double) {
    glide(to: destination.shifted(by: fraction * destination.length).kept(within: limits))
  }

  /// Brings a day into view.
  func reveal(_ day: Double) {
    if !destination.contains(day) { glide(to: destination.revealing(day, within: limits)) }
  }

  /// Brings a phase into view with the time before it, unless both are there already.
  func reveal(phase index: Int) {
    guard let scene = view.scene else { return }
    let wanted = scene.data.days(showingPhase: index, layers: scene.layers)
    if !wanted.clamped(to: destination).isSameView(as: wanted) { glide(to: wanted) }
  }

  /// Stops any movement, for when the chart is pressed. Follow it with `settle()` or `fling`.
  func stop() {
    animator.stop()
    aim(at: days.kept(within: limits))
  }

  /// Follows a drag, which may stretch the view a little past the ends of the data.
  func drag(to wanted: ClosedRange<Double>) {
    animator.stop()
    aim(at: wanted.kept(within: limits))
    move(to: wanted.rubberBanded(at: limits))
  }

  /// Coasts on from where a drag ended, at its speed in days a second.
  func fling(from start: ClosedRange<Double>, velocity: Double) {
    aim(at: start.shifted(by: velocity / Self.friction).kept(within: limits))
    guard velocity != 0 || start != destination else { return move(to: destination) }
    // A critically damped spring moves just as friction does if it is aimed at the point where
    // friction would stop. If the data ends before that point, it overshoots the end and comes back.
    let spring = Animator.Curve.spring(
      damping: 1, stiffness: Self.friction * Self.friction, velocity: velocity)
    let startOffset = start.middle - destination.middle
    animator.animate(from: startOffset, to: 0, spring, owner: self) { camera, offset in
      camera.move(to: camera.destination.shifted(by: offset).rubberBanded(at: camera.limits))
    }
  }

  /// Returns to within the data, if `stop()` left the view past its end.
  func settle() {
    if days != destination { glide(to: destination) }
  }

  private func aim(at target: ClosedRange<Double>) {
    destination = target
    guard let scene = view.scene else { return }
    let followedDays = followedRange.map { scene.data.days(for: $0, layers: scene.layers) }
    if followedDays?.isSameView(as: target) != true { followedRange = range }
  }

  private func glide(to target: ClosedRange<Double>) {
    let start = days
    aim(at: target)
    let curve = Animator.Curve.easeOut(seconds: Self.glideSeconds)
    animator.animate(from: 0, to: 1, curve, owner: self) { camera, progress in
      camera.move(to: progress < 1 ? start.moved(towards: target, by: progress) : target)
    }
  }

  private func move(to newDays: ClosedRange<Double>) {
    guard var scene = view.scene else { return }
    let animatesAxis = view.area.animationsAreOn && view.area.isMapped
    if !animatesAxis {
      scene.values = nil
    } else if scene.values == nil {
      scene.values = scene.data.valuesFitting(scene.days, layers: scene.layers)
    }
    scene.days = newDays
    view.scene = scene
    moved.emit()
    if animatesAxis, !axisTicker.isRunning {
      lastAxisFrameTime = nil
      axisTicker.start(owner: self) { camera, time in camera.moveValueAxis(at: time) }
    }
  }

  /// Moves the value axis one frame closer to the values of the days in view.
  private func moveValueAxis(at time: Double) {
    guard let scene = view.scene, let values = scene.values else { return axisTicker.stop() }
    let elapsed = lastAxisFrameTime.map { time - $0 } ?? Self.typicalFrameSeconds
    lastAxisFrameTime = time
    let target = scene.data.valuesFitting(scene.days, layers: scene.layers)
    let next = values.moved(towards: target, by: 1 - exp(-Self.axisDecayRate * elapsed))
    let distance = max(
      abs(next.lowerBound - target.lowerBound), abs(next.upperBound - target.upperBound))
    let isStillMoving = distance / target.length * view.area.height > Self.axisArrivalPixels
    if !isStillMoving { axisTicker.stop() }
    view.scene?.values = isStillMoving ? next : nil
    moved.emit()
  }
}
