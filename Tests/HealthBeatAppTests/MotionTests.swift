import HealthBeatChart
import Testing

@testable import HealthBeatApp

@Suite struct MotionTests {
  private func swipe(_ travel: Double, seconds: Double, from page: Double = 0, drift: Double = 0)
    -> Swipe
  {
    var swipe = Swipe(pageLength: 400, flickSpeed: 550, pageCount: 2, at: 0)
    for step in 1...20 {
      let share = Double(step) / 20
      swipe.move(
        forwards: travel * share, across: drift * share, at: seconds * share, pagerPosition: page)
    }
    return swipe
  }

  @Test(arguments: [(180.0, 1.0, 0), (220, 1, 1), (60, 0.04, 1), (-300, 0.1, 0)])
  func releasePicksThePage(travel: Double, seconds: Double, page: Int) {
    #expect(swipe(travel, seconds: seconds).release(at: seconds).page == page)
  }

  @Test func aFlickKeepsItsSpeedUnlessTheFingersRest() {
    let flick = swipe(-60, seconds: 0.04, from: 1)
    #expect(
      flick.release(at: 0.04).page == 0 && abs(flick.release(at: 0.04).velocity + 3.75) < 1e-6)
    #expect(flick.release(at: 0.4) == (1, 0))
  }

  @Test func pagesFollowLinearlyAndStopAtTheEnds() {
    #expect(abs(swipe(120, seconds: 1).position - 0.3) < 1e-9)
    #expect(swipe(900, seconds: 1).position == 1 && swipe(-900, seconds: 1).position == 0)
  }

  @Test func theAxisIsKept() {
    var scroll = swipe(20, seconds: 1, drift: 100)
    scroll.move(forwards: 500, across: 100, at: 2, pagerPosition: 0)
    #expect(scroll.axis == .vertical && scroll.position == 0)
  }

  @Test func theBadgeWobblesAndThenIsRound() {
    func spread(at time: Double) -> Double {
      let radii = WobblingCircle.outline(around: .init(x: 0, y: 0), radius: 100, at: time).map {
        ($0.x * $0.x + $0.y * $0.y).squareRoot()
      }
      return (radii.max() ?? 0) - (radii.min() ?? 0)
    }
    #expect(spread(at: 0.15) > 10 && spread(at: 0.89) < 0.5 && spread(at: 1) < 1e-9)
  }
}
