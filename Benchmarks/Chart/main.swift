// Times one frame of the graph, from layout to the last pixel, and prints medians as JSON.
import CCairo
import Glibc
import HealthBeatChart
import HealthBeatExchange
import HealthBeatModel
import Platform

let page = Viewport(size: Size(width: 1280, height: 720), topInset: 46)
let today = LocalDate(dayNumber: 20_800)
let layers = Set(Layer.allCases)

/// Noisy weigh-ins over ten years, with notes, a goal and a pace, so that every layer has work.
/// Without `swings` the weight is steady, so that its daily noise fills much of the page.
func tenYears(entries count: Int, swings: Bool = true) throws -> ChartData {
  var (random, water) = (SeededGenerator(seed: 1), 0.0)
  let entries = try (0..<count).map { index in
    let daysLeft = 3650 - Double(index) * 3650 / Double(count)
    water = water / 2 + .random(in: -0.55...0.55, using: &random)
    let course = swings ? 4 * sin(daysLeft / 90) + daysLeft / 700 : min(daysLeft, 30) / 25
    let kilograms = 80 + course + water
    let weighIn = WeighIn(
      moment: Moment(
        unixSeconds: Int((Double(today.dayNumber + 1) - daysLeft) * 86_400), utcOffset: nil),
      weight: try Weight(thousandths: roundedThousandths(kilograms, step: 100), of: .kilograms),
      note: index % 40 == 0 ? "A note" : nil)
    return Entry(
      id: EntryID(bits: Int64(index)), created: Stamp(clock: 0, device: 0), weighIn: weighIn)
  }
  var settings = Settings()
  settings.goal = try Goal(parsing: swings ? "75" : "79", startDate: today, startKilograms: 85)
  return ChartData(
    Diary(history: History(entries), settings: settings, localeUnit: .kilograms), today: today)
}

let typesetter = Typesetter()

@MainActor func frame(of data: ChartData) -> () -> Void {
  {
    let layout = ChartLayout(
      data, days: data.days(for: .all, layers: layers), on: page, measuring: typesetter)
    precondition(
      !layout.trend.isEmpty && !layout.forecast.isEmpty && !layout.pace.isEmpty
        && !layout.noteMarkers.isEmpty)
    _ = Picture(size: page.size, scale: 1) {
      ChartPainter(on: $0, palette: .light, typesetter: typesetter).draw(layout)
    }
  }
}

/// One plain 2 px stroke through the same points, on a surface that is there already.
@MainActor func plainStroke(through data: ChartData) -> () -> Void {
  let layout = ChartLayout(
    data, days: data.days(for: .all, layers: layers), on: page, measuring: typesetter)
  let context = cairo_create(cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1280, 720))
  let points = (0..<data.count).compactMap { index in
    layout.projection.map {
      ($0.x(ofDay: data.day(at: index)), $0.y(ofValue: data.entry(at: index).weight.kilograms))
    }
  }
  return {
    for (x, y) in points { cairo_line_to(context, x, y) }
    cairo_set_line_width(context, 2)
    cairo_stroke(context)
  }
}

let (daily, steady) = (try tenYears(entries: 3650), try tenYears(entries: 3650, swings: false))
let jobs = [
  plainStroke(through: steady), frame(of: steady), plainStroke(through: daily), frame(of: daily),
  frame(of: try tenYears(entries: 100_000)),
  frame(of: try tenYears(entries: 1_000_000)),
]
// The jobs take turns, so that all meet the same load.
let rounds = (0..<61).map { _ in
  jobs.map { job in
    let start = SystemClock.uptime
    job()
    return SystemClock.uptime - start
  }
}
print(
  JSON.array(jobs.indices.map { job in JSON(rounds.map { $0[job] }.sorted()[rounds.count / 2]) }))
