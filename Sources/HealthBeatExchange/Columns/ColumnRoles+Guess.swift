extension ColumnRoles {
  /// At most this many columns are offered as the weight.
  private static let weightColumnLimit = 32

  /// Guesses each column's role from its heading and from what the first rows hold.
  init(guessingFrom table: TableStart) {
    let rows = table.rows.filter { !$0.isComment && !$0.isBlank }
    let columnCount = rows.reduce(table.headings.count) { max($0, $1.cells.count) }
    var columns = (0..<columnCount).map { index in
      ColumnSample(index: index, heading: table.heading(ofColumn: index), rows: rows)
    }
    findDate(in: columns)
    if let secondTable = startOfSecondTable(in: columns) { columns.removeSubrange(secondTable...) }
    findTime(in: columns)
    findOffsetUnitAndNote(in: columns)
    findFat(in: columns, table: table)

    // The weights in a training log were lifted, and are not the person's own.
    let isTrainingLog = table.hasHeadings("reps") || table.hasHeadings("sets")
    guard !isTrainingLog else { return }
    let taken = nonWeightColumns
    findWeights(in: columns.filter { !taken.contains($0.index) }, defaultUnit: table.unitInTitle)
    if table.headings.isEmpty, let last = columns.last, !taken.contains(last.index), last.holdsProse
    {
      note = last.index
    }
  }

  private mutating func findDate(in columns: [ColumnSample]) {
    func isDate(_ text: String) -> Bool { WrittenMoment(text) != nil }
    func isNumericDate(_ text: String) -> Bool { WrittenMoment(number: text) != nil }
    func holdsDates(_ column: ColumnSample) -> Bool {
      // One date is enough under a heading that says so.
      guard column.heading.isDateOrTime else { return column.isMostly(isDate) }
      return column.values.contains { isDate($0) || isNumericDate($0) }
    }
    let usable = columns.filter { $0.meaning != .otherMeasure && $0.meaning != .note }
    let byValues =
      usable.first(where: holdsDates)
      ?? usable.first { $0.meaning == .unknown && $0.isMostly(isNumericDate) }
    if let byValues {
      date = byValues.index
      return
    }
    // No column holds whole dates, so only the headings are left to go by.
    func firstColumn(_ meaning: ColumnHeading.Meaning) -> Int? {
      columns.first { $0.meaning == meaning }?.index
    }
    date = firstColumn(.date) ?? firstColumn(.time)
    if let year = firstColumn(.year), let month = firstColumn(.month) {
      yearAndMonth = (year: year, month: month)
    }
  }

  /// If the date's heading occurs again further right, another table begins there.
  private func startOfSecondTable(in columns: [ColumnSample]) -> Int? {
    guard let date, columns[date].meaning == .date else { return nil }
    return columns[(date + 1)...].first { $0.heading == columns[date].heading }?.index
  }

  private mutating func findTime(in columns: [ColumnSample]) {
    func isDateWithTime(_ text: String) -> Bool { WrittenMoment(text)?.clock != nil }
    func isFraction(_ text: String) -> Bool { WrittenTime(fractionOfDay: text) != nil }
    let timeColumn = columns.first { column in
      guard column.index != date else { return false }
      if column.meaning == .time {
        // A column headed just "Time" may hold full dates with times. One with a longer heading,
        // such as "Update time", is not used if it holds those.
        return column.isEmptyOrMostly { WrittenTime($0) != nil || isFraction($0) }
          || (column.heading.words.count == 1 && column.isMostly(isDateWithTime))
      }
      let isBesideDate = abs(column.index - (date ?? 0)) == 1
      return column.meaning == .unknown && isBesideDate
        && column.isMostly { WrittenTime(unmistakable: $0) != nil }
    }
    time = timeColumn?.index
    timesAreFractions = timeColumn?.isMostly(isFraction) ?? false

    let dateValues = date.map { columns[$0].values } ?? []
    if time != nil || dateValues.contains(where: isDateWithTime) {
      halfOfDay =
        columns.first { $0.meaning != .note && $0.isMostly { HalfOfDay($0) != nil } }?.index
    }
  }

  private mutating func findOffsetUnitAndNote(in columns: [ColumnSample]) {
    let offsetColumn = columns.first { column in
      column.meaning == .utcOffset && column.isEmptyOrMostly { WrittenZone($0) != nil }
    }
    let unitColumn = columns.first { column in
      [.unit, .unknown].contains(column.meaning)
        && column.isMostly { WrittenUnit(spelling: $0) != nil }
    }
    utcOffset = offsetColumn?.index
    unit = unitColumn?.index
    note = columns.first { $0.meaning == .note }?.index
  }

  /// A column of percentages is preferred to one of masses.
  private mutating func findFat(in columns: [ColumnSample], table: TableStart) {
    let isFoodDiary = table.headings.contains { $0.words.contains("carbs") }
    let fatColumns = columns.filter { column in
      let isPlainFat = column.heading.text.count == "Fat".count
      let isFatEaten = column.heading.unit == .grams || (isFoodDiary && isPlainFat)
      return column.meaning == .bodyFat && !isFatEaten
    }
    func isBelowOneHundred(_ text: String) -> Bool {
      guard let number = try? CellNumber.scan(text).first else { return false }
      return number.thousandths < 100_000
    }
    if let column = fatColumns.first(where: {
      !$0.holdsMasses && $0.isEmptyOrMostly(isBelowOneHundred)
    }) {
      fat = FatColumn(index: column.index, notation: .percentOrFraction)
    } else if let column = fatColumns.first(where: \.holdsMasses) {
      fat = FatColumn(index: column.index, notation: .mass(column.heading.unit))
    }
  }

  /// Lists the columns that could be the weight. Those whose heading says so come first.
  private mutating func findWeights(in freeColumns: [ColumnSample], defaultUnit: WrittenUnit?) {
    var poundsByStonesIndex: [Int: Int] = [:]
    for (column, next) in zip(freeColumns, freeColumns.dropFirst())
    where column.heading.unit == .stones && next.holdsLeftoverPounds {
      poundsByStonesIndex[column.index] = next.index
    }
    let columns = freeColumns.filter { !poundsByStonesIndex.values.contains($0.index) }

    let named = columns.filter { $0.meaning == .weight }
    let unnamed = [ColumnHeading.Meaning.value, .unknown, .derivedWeight].flatMap { meaning in
      columns.filter { $0.meaning == meaning && $0.holdsWeights }
    }
    let ranked = named.filter { !$0.values.isEmpty } + named.filter(\.values.isEmpty) + unnamed
    weights = ranked.prefix(Self.weightColumnLimit).map { column in
      WeightColumn(
        index: column.index,
        unit: column.heading.unit ?? defaultUnit,
        poundsIndex: poundsByStonesIndex[column.index],
        decimalsMayBePounds: column.decimalsMayBePounds)
    }
    if named.isEmpty {
      isWeightColumnCertain = unnamed.count == 1 && unnamed[0].meaning != .derivedWeight
    } else {
      isWeightColumnCertain = named.count == 1
    }
  }
}
