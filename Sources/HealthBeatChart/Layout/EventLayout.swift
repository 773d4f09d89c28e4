import HealthBeatModel

/// Where the phases, doses and notes go on the chart.
package struct EventLayout: Equatable, Sendable {
  package struct Phase: Equatable, Sendable {
    /// Its position among the diary's events.
    package let index: Int
    /// The shaded days, from the top of the chart to the dates.
    package let band: Rect
    /// The darker strip at the top, which chooses the phase. Nil if every row is taken.
    package let tab: Rect?
    /// Nil if there is no room for it.
    package fileprivate(set) var label: ChartLabel?
  }

  /// Of markers that are closer together than this, only one is drawn.
  private static let markerSpacing = 10.0
  private static let narrowestBand = 2.0
  private static let narrowestPhaseLabel = 28.0
  private static let gapBesideAmountLine = 1.0

  package private(set) var phases: [Phase] = []
  package private(set) var doseMarkers: [Marker] = []
  /// An upright line at each dose that starts a medicine or changes its amount.
  package private(set) var amountLines: [[Point]] = []
  package private(set) var amountLabels: [ChartLabel] = []
  package private(set) var noteMarkers: [Marker] = []

  init() {}

  init(
    _ data: ChartData, layers: Set<Layer>, in projection: Projection, areas: ChartAreas,
    measuring: some TextMeasuring
  ) {
    if layers.contains(.phases) {
      addPhases(of: data.events, in: projection, areas: areas)
      for row in 0..<data.events.phaseRowCount {
        labelPhases(
          atY: areas.phaseTab(row: row).y, of: data.events, in: projection, measuring: measuring)
      }
    }
    if layers.contains(.doses), data.hasDoses {
      addDoses(of: data.events, in: projection, areas: areas)
      labelAmounts(of: data.events, in: projection, areas: areas, measuring: measuring)
    }
    if layers.contains(.notes) { addNotes(of: data, in: projection, atY: areas.noteMarkerY) }
  }

  // MARK: Phases

  private mutating func addPhases(
    of events: ChartEvents, in projection: Projection, areas: ChartAreas
  ) {
    for phase in events.phases {
      let days = phase.days.clamped(to: projection.days)
      guard days.length > 0 else { continue }
      let left = projection.x(ofDay: days.lowerBound).rounded()
      let width = max(projection.x(ofDay: days.upperBound).rounded() - left, Self.narrowestBand)
      let tab = phase.row.map(areas.phaseTab(row:)).map {
        Rect(x: left, y: $0.y, width: width, height: $0.height)
      }
      let band = Rect(x: left, y: 0, width: width, height: areas.aboveTimeAxis.maxY)
      phases.append(Phase(index: phase.index, band: band, tab: tab))
    }
  }

  /// A name may run past its own tab, up to the next one in its row. The last may also start early.
  private mutating func labelPhases(
    atY y: Double, of events: ChartEvents, in projection: Projection, measuring: some TextMeasuring
  ) {
    let row = phases.indices.filter { phases[$0].tab?.y == y }
    let nextStarts = row.dropFirst().map { phases[$0].band.x } + [projection.plot.maxX]
    var takenUntil = projection.plot.x
    for (position, end) in zip(row, nextStarts) {
      let band = phases[position].band
      let start = position == row.last ? min(takenUntil, band.x) : band.x
      takenUntil = band.maxX
      guard end - start >= Self.narrowestPhaseLabel else { continue }
      let label = ChartLabel(
        events[phases[position].index].label, style: .smallBold, atMost: end - start,
        measuring: measuring)
      let placed = label.placed(
        x: min(band.x, end - label.frame.width), y: y + ChartAreas.phaseTabPadding)
      phases[position].label = placed
      takenUntil = max(takenUntil, placed.frame.maxX)
    }
  }

  // MARK: Doses and notes

  /// A dose that changes the amount keeps its marker, whichever others are left out.
  private mutating func addDoses(
    of events: ChartEvents, in projection: Projection, areas: ChartAreas
  ) {
    let changes = events.amountChanges.map(\.index)
    let changeMarkers = Self.markers(
      for: changes, day: events.day(at:), cursor: ChartCursor.event, in: projection,
      atY: areas.doseMarkerY)
    amountLines = changeMarkers.map { [Point(x: $0.centre.x, y: areas.labelArea.y), $0.centre] }
    doseMarkers = Self.merging(
      Self.markers(
        for: events.doseIndices, day: events.day(at:), cursor: ChartCursor.event, in: projection,
        atY: areas.doseMarkerY), into: changeMarkers)
  }

  /// The labels are placed from the latest back, so that the present amount always has one.
  private mutating func labelAmounts(
    of events: ChartEvents, in projection: Projection, areas: ChartAreas,
    measuring: some TextMeasuring
  ) {
    var end = areas.aboveTimeAxis.maxX - Self.markerSpacing
    for change in events.amountChanges.reversed() {
      let day = events.day(at: change.index)
      guard projection.days.contains(day) else { continue }
      let start = projection.x(ofDay: day) + Self.gapBesideAmountLine
      let isLatest = amountLabels.isEmpty
      let room = end - (isLatest ? areas.labelArea.x : start)
      let candidates = change.texts.lazy.map {
        ChartLabel($0, style: .smallBold, measuring: measuring)
      }
      guard room > Self.markerSpacing,
        let label = candidates.first(where: { $0.frame.width <= room })
      else { continue }
      let placed = label.placed(x: min(start, end - label.frame.width), y: areas.amountLabelY)
      amountLabels.insert(placed, at: 0)
      end = placed.frame.x - 2 * Self.gapBesideAmountLine
    }
  }

  /// A note of its own goes before that of a weigh-in, which the weigh-in's card shows too.
  private mutating func addNotes(of data: ChartData, in projection: Projection, atY y: Double) {
    let ofEvents = Self.markers(
      for: data.events.noteIndices, day: data.events.day(at:), cursor: ChartCursor.event,
      in: projection, atY: y)
    let ofWeighIns = Self.markers(
      for: data.noteIndices, day: data.day(at:), cursor: ChartCursor.reading, in: projection, atY: y
    )
    noteMarkers = Self.merging(ofWeighIns, into: ofEvents)
  }

  /// Returns markers for those of `indices` that are in view, which must be in order of time. It
  /// leaves out any that would overlap the one before.
  private static func markers(
    for indices: [Int], day: (Int) -> Double, cursor: (Int) -> ChartCursor,
    in projection: Projection, atY y: Double
  ) -> [Marker] {
    var markers: [Marker] = []
    var earliestDay = projection.days.lowerBound
    while let index = indices[indices.partitionPoint({ day($0) >= earliestDay })...].first,
      day(index) < projection.days.upperBound
    {
      let x = projection.x(ofDay: day(index))
      markers.append(Marker(centre: Point(x: x, y: y), cursor: cursor(index)))
      earliestDay = projection.day(atX: x + markerSpacing)
    }
    return markers
  }

  /// Adds those of `others` that overlap none of `kept`.
  private static func merging(_ others: [Marker], into kept: [Marker]) -> [Marker] {
    let clear = others.filter { other in
      !kept.contains { abs($0.centre.x - other.centre.x) < markerSpacing }
    }
    return (kept + clear).sorted { $0.centre.x < $1.centre.x }
  }
}
