import HealthBeatModel

/// Turns the rows under one header into a document.
struct RowReader {
  private(set) var document: Document
  let layout: Layout
  let headings: [Heading]
  private let delimiter: Delimiter?
  private let meter: Meter
  /// A date alone on its row holds for the times below it.
  private var carriedDate: WrittenDate?
  private var rowUnit: MassUnit?

  init(_ head: TableHead, file: String, delimiter: Delimiter?, meter: Meter) {
    let format = TableFormat.all.first { $0.recognises(head) }
    var layout = Layout(guessingFrom: head)
    if let format {
      layout.weights = Array(layout.weights.prefix(1))
      format.arrange(&layout, head)
      layout.isWeightCertain = true
    }
    (self.layout, headings, self.delimiter, self.meter) = (layout, head.headings, delimiter, meter)
    document = Document(file: file, app: format?.name, head: head, layout: layout)
  }

  mutating func add(_ row: Row) throws {
    if let unitRows = layout.unitRows, row[0] == unitRows.marker {
      rowUnit = unitRows.unit(row)
      return
    }
    do throws(Problem) {
      guard let (reading, weights) = try read(row) else { return }
      document.add(reading, weights: weights)
    } catch {
      return try skip(row, because: error)
    }
    try meter.countRow()
  }

  mutating func skip(_ row: Row, because problem: Problem) throws {
    try meter.countProblem()
    document.problems.append(problem.at(line: row.line))
  }

  /// None for a dated row without a weight.
  private mutating func read(_ row: Row) throws(Problem) -> (Reading, [WeightCell])? {
    let weights = layout.weights.map { weight(in: row, column: $0) }
    let hasWeight = weights.contains { $0 != .missing }
    let hasDateCell = row.cells.count > (layout.date ?? 0)  // A row too short for one is junk.
    if !hasWeight, hasDateCell, row[layout.date].isPlaceholder { return nil }
    let moment = try moment(in: row)
    document.dateOrder.add(moment.date)
    guard hasWeight else { return nil }
    if hasSplitDecimal(row) { throw .splitDecimal }
    var reading = Reading(line: row.line, moment: try completing(moment, from: row))
    reading.fat = try fat(in: row)
    reading.note = try note(in: row)
    if layout.id != nil { reading.id = EntryID(row[layout.id]) }
    return (reading, weights)
  }

  private mutating func moment(in row: Row) throws(Problem) -> WrittenMoment {
    var text = row[layout.date]
    if let (year, month) = layout.yearAndMonth { text = "\(row[year]) \(row[month]) \(text)" }
    if let moment = WrittenMoment(text, order: layout.dateOrder) ?? WrittenMoment(number: text) {
      let isAlone = moment.clock == nil && row[layout.weights.first?.index].isEmpty
      carriedDate = isAlone ? moment.date : nil
      return moment
    }
    if let date = carriedDate, text.contains(":") {
      guard let clock = WrittenTime(text) else { throw Problem(.notATime, in: text) }
      return WrittenMoment(date: date, clock: clock)
    }
    carriedDate = nil
    throw text.isEmpty ? .noDate : Problem(.notADate, in: text)
  }

  /// Adds what the time, am/pm and offset columns say.
  private func completing(_ start: WrittenMoment, from row: Row) throws(Problem) -> WrittenMoment {
    var moment = start
    let (time, offset) = (row[layout.time], row[layout.offset])
    if !time.isPlaceholder {
      let fraction = layout.timesAreFractions ? WrittenTime(fraction: time) : nil
      moment.clock = fraction ?? WrittenTime(time) ?? WrittenMoment(time)?.clock
      if moment.clock == nil { throw Problem(.notATime, in: time) }
    }
    guard var clock = moment.clock else { return moment }
    if layout.halfOfDay != nil, let half = HalfOfDay(row[layout.halfOfDay]) {
      guard let time = half.apply(to: clock.time) else {
        throw Problem(.notATime, in: row[layout.halfOfDay])
      }
      clock.time = time
    }
    if layout.isUTC,
      clock.zone == .unstated || clock.zone == UTCOffset(minutes: 0).map({ .offset($0) })
    {
      clock.zone = .utc
    }
    if !offset.isPlaceholder {
      guard let zone = WrittenTime.Zone(offset) else { throw Problem(.notATime, in: offset) }
      if clock.zone == .utc, case .offset(let shift) = zone {
        moment.shift = shift
      } else if clock.zone == .unstated {
        clock.zone = zone
      }
    }
    moment.clock = clock
    return moment
  }

  private func weight(in row: Row, column: Layout.WeightColumn) -> WeightCell {
    var (text, unit) = (row[column.index], rowUnit ?? column.unit)
    if column.mayHidePounds, text.contains(where: ".,".contains) {
      return .unreadable(.unclearStones)
    }
    if column.pounds != nil, !row[column.pounds].isPlaceholder {
      guard !text.isPlaceholder else { return .unreadable(.unclearStones) }
      text += " " + row[column.pounds]
    }
    let unitText = row[layout.unit]
    if !unitText.isPlaceholder, !text.isPlaceholder {
      unit = MassUnit(spelling: unitText)
      if unit == nil {
        return .unreadable(Problem(.unknownUnit(Problem.excerpt(unitText)), in: text))
      }
    }
    return WeightCell(text, unit: unit, step: layout.weightStep)
  }

  /// `2025-03-02,81,4` under a header of two columns must not be read as 81.
  private func hasSplitDecimal(_ row: Row) -> Bool {
    guard delimiter == .comma, document.app == nil, let column = layout.weights.first,
      column.pounds == nil
    else { return false }
    let decimals = row.verbatim(column.index + 1).utf8.prefix(while: \.isDigit)
    let isSurplus = row.cells.count > headings.count && !row[row.cells.count - 1].isEmpty
    let isInNote = column.index + 1 == layout.note
    return (isSurplus || isInNote) && Int(row[column.index]) != nil
      && (1...3).contains(decimals.count)
      && (try? WrittenWeight(row[column.index] + "." + row[column.index + 1])) != nil
  }

  private func fat(in row: Row) throws(Problem) -> WrittenFat? {
    switch layout.fat {
    case .share(let column): try quoting(row[column]) { try WrittenFat(share: $0) }
    case .percent(let column):
      try quoting(row[column]) { $0.isEmpty ? nil : .share(try BodyFat(parsing: $0)) }
    case .mass(let column, let unit):
      try quoting(row[column]) { try WrittenWeight($0, unit: unit).map(WrittenFat.mass) }
    case nil: nil
    }
  }

  private func note(in row: Row) throws(Problem) -> String? {
    guard let column = layout.note, column < row.cells.count else { return nil }

    // A last note that was not quoted has been cut at its commas.
    let runsOn = column >= headings.count - 1 && delimiter != nil
    let end = runsOn ? row.cells[column...].lastIndex { !$0.isEmpty } : nil
    let parts = row.cells[column...(end ?? column)]
    let text = parts.joined(separator: String(Unicode.Scalar(delimiter?.byte ?? .space)))
    return try quoting(text) { try layout.readNote($0).flatMap(WeighIn.note(from:)) }
  }
}

extension Document {
  fileprivate init(file: String, app: String?, head: TableHead, layout: Layout) {
    self.init(file: file, app: app)
    let width = head.rows.reduce(head.headings.count) { max($0, $1.cells.count) }
    let all = (0..<width).map {
      ImportColumn(number: $0 + 1, heading: $0 < head.headings.count ? head.headings[$0].name : "")
    }
    let used = layout.usedColumns.union(layout.weights.compactMap(\.pounds))
    series = layout.weights.map { Series(column: all[$0.index]) }
    isWeightCertain = layout.isWeightCertain
    namesWeights = app != nil || head.headings.contains { $0.role == .weight }
    spareColumns = all.filter { column in
      let index = column.number - 1
      guard !used.contains(index), column.heading.isEmpty else { return !used.contains(index) }
      let isNoteTail = layout.note.map { index > $0 && $0 >= head.headings.count - 1 } ?? false
      return app == nil && !isNoteTail
        && head.rows.contains { !$0.isComment && !$0[index].isPlaceholder }
    }
  }
}
