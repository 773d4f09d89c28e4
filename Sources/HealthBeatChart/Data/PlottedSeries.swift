import HealthBeatModel

/// A series as lines that are quick to lay out: one through its readings, and its trend.
struct PlottedSeries: Sendable {
  let series: Series
  /// One point for each reading.
  let readings: TimeSeries
  /// The trend in pieces, with a break wherever it is unknown for lack of readings.
  private(set) var trendPieces: [TimeSeries] = []
  /// The lowest and the highest of all the readings.
  let extremes: ClosedRange<Double>
  private let showsReadings: Bool

  init(_ series: Series, calmMode: CalmMode) {
    self.series = series
    readings = TimeSeries(days: series.days, values: series.values)
    extremes = (series.values.min() ?? 0)...(series.values.max() ?? 0)
    showsReadings = calmMode.showsReadings
    let trendWouldHideReadings = isFlat && showsReadings
    if !trendWouldHideReadings, !series.line.isEmpty { addTrend() }
  }

  var count: Int { readings.count }
  var hasTrend: Bool { !trendPieces.isEmpty }

  /// Whether all the readings have the same value.
  var isFlat: Bool { extremes.length == 0 }

  /// True if there is no reading, or if a calm chart has no trend yet.
  var isBlank: Bool { showsReadings ? count == 0 : !hasTrend }

  /// The lines that the axis must make room for: the readings, or the trend if the chart is calm.
  var mainLines: [TimeSeries] { showsReadings ? [readings] : trendPieces }

  /// Returns nil if the chart has no trend on that day.
  func trendValue(on date: LocalDate) -> Double? { hasTrend ? series.line.value(on: date) : nil }

  /// Returns where a reading is marked: at its own value, or on the trend if the chart is calm.
  func shownValue(at index: Int) -> Double {
    showsReadings ? readings.values[index] : trendValue(on: series.date(at: index)) ?? 0
  }

  /// Returns where the trend is drawn for a date: at the time of its first reading, if it has one.
  func trendDay(on date: LocalDate) -> Double {
    series.indices(on: date...date).first.map { readings.days[$0] } ?? Double(date.dayNumber)
  }

  private mutating func addTrend() {
    var piece = TimeSeries()
    var firstOfDay = 0
    for point in series.line.points {
      if point.followsBreak {
        trendPieces.append(piece)
        piece = TimeSeries()
      }
      while readings.days[firstOfDay] < Double(point.date.dayNumber) { firstOfDay += 1 }
      piece.append(day: readings.days[firstOfDay], value: point.value)
    }
    trendPieces.append(piece)
  }
}

/// Common amounts in thousandths of a unit, which is how exact figures are counted.
enum Thousandths {
  static let tenth = 100
  static let quarter = 250
  static let half = 500
  static let whole = 1000
}
