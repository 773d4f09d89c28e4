// Times one frame of the graph, from layout to the last pixel, beside a plain Cairo stroke. It
// prints a JSON object with the median CPU seconds of each job.
import CCairo
import Glibc
import HealthBeatChart
import HealthBeatModel

let roundCount = 61
let viewport = Viewport(size: Size(width: 1280, height: 720))
let typesetter = Typesetter()

@MainActor func layOutEverything(in data: ChartData) -> ChartLayout {
  let days = data.days(for: .all, layers: Set(Layer.allCases))
  return ChartLayout(data, days: days, on: viewport, measuring: typesetter)
}

/// Returns a job that lays out the chart and paints it on a new surface.
@MainActor func frameJob(for data: ChartData) -> () -> Void {
  let sample = layOutEverything(in: data)
  precondition(
    !sample.trendLines.isEmpty && !sample.forecastOutline.isEmpty && !sample.paceLine.isEmpty
      && !sample.events.noteMarkers.isEmpty, "Every layer must have something to draw")
  return {
    let layout = layOutEverything(in: data)
    _ = Picture(size: viewport.size, scale: viewport.scale) {
      ChartPainter(on: $0, palette: .light, typesetter: typesetter).draw(layout)
    }
  }
}

/// Returns a job that draws one 2 px line through all the weigh-ins, on a surface that it reuses.
@MainActor func plainStrokeJob(for data: ChartData) -> () -> Void {
  guard let projection = layOutEverything(in: data).projection else {
    preconditionFailure("The chart is empty")
  }
  let points = (0..<data.count).map { index in
    Point(
      x: projection.x(ofDay: data.day(at: index)),
      y: projection.y(ofValue: data.series.values[index]))
  }
  let surface = cairo_image_surface_create(
    CAIRO_FORMAT_RGB24, Int32(viewport.size.width), Int32(viewport.size.height))
  let context = cairo_create(surface)
  return {
    for point in points { cairo_line_to(context, point.x, point.y) }
    cairo_set_line_width(context, 2)
    cairo_stroke(context)
  }
}

/// Unlike the time on a clock, CPU time does not count waiting for other programs.
func cpuSeconds(of job: () -> Void) -> Double {
  let start = clock()
  job()
  return Double(clock() - start) / Double(CLOCKS_PER_SEC)
}

let steady = try MadeUpDiary.steady.chartData(entryCount: 3650)
let swinging = try MadeUpDiary.swinging.chartData(entryCount: 3650)
let jobs: [(name: String, run: () -> Void)] = [
  ("steadyStroke", plainStrokeJob(for: steady)),
  ("steadyFrame", frameJob(for: steady)),
  ("swingsStroke", plainStrokeJob(for: swinging)),
  ("swingsFrame", frameJob(for: swinging)),
  ("hundredThousandFrame", frameJob(for: try MadeUpDiary.swinging.chartData(entryCount: 100_000))),
  ("millionFrame", frameJob(for: try MadeUpDiary.swinging.chartData(entryCount: 1_000_000))),
]

// The jobs take turns, so that all meet the same load.
let rounds = (0..<roundCount).map { _ in jobs.map { cpuSeconds(of: $0.run) } }
let members = jobs.enumerated().map { index, job in
  let median = rounds.map { $0[index] }.sorted()[roundCount / 2]
  return "\"\(job.name)\": \(median)"
}
print("{\(members.joined(separator: ", "))}")
