import HealthBeatModel

extension Layout {
  /// Finds the columns by their names, and by what the first rows hold.
  init(guessingFrom head: TableHead) {
    let rows = head.rows.filter { !$0.isComment && !$0.isBlank }
    let width = rows.reduce(head.headings.count) { max($0, $1.cells.count) }
    var columns = (0..<width).map { Column($0, in: head, rows: rows) }
    findDate(in: columns)
    // A second table beside the first has its own dates.
    if let date, let twin = columns[(date + 1)...].first(where: { $0.isTwin(of: columns[date]) }) {
      columns.removeLast(width - twin.index)
    }
    findTime(in: columns)
    findExtras(in: columns, head: head)
    // Weights beside repetitions were lifted, not weighed.
    guard !head.has("reps"), !head.has("sets") else { return }
    let used = usedColumns
    findWeights(in: columns.filter { !used.contains($0.index) }, unit: head.unitInTitle)
    if head.headings.isEmpty, let last = columns.last, !used.contains(last.index), last.isProse {
      note = last.index
    }
  }

  private mutating func findDate(in columns: [Column]) {
    let usable = columns.filter { $0.role != .otherMeasure && $0.role != .note }
    let isWritten: (String) -> Bool = { WrittenMoment($0) != nil }
    let isNumber: (String) -> Bool = { WrittenMoment(number: $0) != nil }
    date =
      usable.first { column in
        column.heading.isWhen
          ? column.values.contains { isWritten($0) || isNumber($0) } : column.mostly(isWritten)
      }?.index ?? usable.first { $0.role == .unknown && $0.mostly(isNumber) }?.index
    guard date == nil else { return }
    date = columns.first { $0.role == .date }?.index ?? columns.first { $0.role == .time }?.index
    if let year = columns.first(where: { $0.role == .year }),
      let month = columns.first(where: { $0.role == .month })
    {
      yearAndMonth = (year.index, month.index)
    }
  }

  private mutating func findTime(in columns: [Column]) {
    let clock = columns.first { column in
      guard column.index != date else { return false }
      if column.role == .time {
        return column.values.isEmpty
          || column.mostly { WrittenTime($0) != nil || WrittenTime(fraction: $0) != nil }
          || (column.heading.words.count == 1 && column.mostly { WrittenMoment($0)?.clock != nil })
      }
      return column.role == .unknown && abs(column.index - (date ?? 0)) == 1
        && column.mostly { WrittenTime(unmistakable: $0) != nil }
    }
    time = clock?.index
    timesAreFractions = clock?.mostly { WrittenTime(fraction: $0) != nil } ?? false
    if time != nil
      || date.map({ columns[$0].values.contains { WrittenMoment($0)?.clock != nil } }) == true
    {
      halfOfDay = columns.first { $0.role != .note && $0.mostly { HalfOfDay($0) != nil } }?.index
    }
  }

  private mutating func findExtras(in columns: [Column], head: TableHead) {
    offset =
      columns.first { $0.role == .offset && $0.allows { WrittenTime.Zone($0) != nil } }?.index
    unit =
      columns.first {
        [.unit, .unknown].contains($0.role) && $0.mostly { MassUnit(spelling: $0) != nil }
      }?.index
    note = columns.first { $0.role == .note }?.index
    // In a food diary, plain "Fat" is what was eaten.
    let isFoodDiary = head.headings.contains { $0.words.contains("carbs") }
    let fats = columns.filter {
      $0.role == .bodyFat && $0.heading.unit != .grams
        && !(isFoodDiary && $0.heading.name.count == 3)
    }
    let share = fats.first { column in
      !column.isMass
        && column.allows { (try? CellNumber.scan($0)).map { $0[0].thousandths < 100_000 } ?? false }
    }
    fat =
      share.map { .share($0.index) }
      ?? fats.first(where: \.isMass).map { .mass($0.index, $0.heading.unit) }
  }

  private mutating func findWeights(in columns: [Column], unit: MassUnit?) {
    var rest = columns
    var pounds: [Int: Int] = [:]
    for (stones, next) in zip(columns, columns.dropFirst())
    where stones.heading.unit == .stones && next.holdsOddPounds {
      pounds[stones.index] = next.index
      rest.removeAll { $0.index == next.index }
    }
    let named = rest.filter { $0.role == .weight }
    let filled = named.filter { !$0.values.isEmpty }
    let others = [Heading.Role.value, .unknown, .otherWeight].flatMap { role in
      rest.filter { $0.role == role && $0.holdsWeights }
    }
    weights = (filled + named.filter(\.values.isEmpty) + others).prefix(32).map {
      WeightColumn(
        index: $0.index, unit: $0.heading.unit ?? unit, pounds: pounds[$0.index],
        mayHidePounds: $0.mayHidePounds)
    }
    isWeightCertain =
      named.isEmpty ? others.count == 1 && others[0].role != .otherWeight : named.count == 1
  }
}

/// A column's heading and first values.
private struct Column {
  let index: Int
  let heading: Heading
  let values: [String]

  init(_ index: Int, in head: TableHead, rows: [Row]) {
    self.index = index
    heading = index < head.headings.count ? head.headings[index] : Heading("")
    values = Array(rows.lazy.map { $0[index] }.filter { !$0.isPlaceholder }.prefix(200))
  }

  var role: Heading.Role { heading.role }

  func mostly(_ test: (String) -> Bool) -> Bool { values.count(where: test) * 2 > values.count }
  func allows(_ test: (String) -> Bool) -> Bool { values.isEmpty || mostly(test) }
  func isTwin(of other: Column) -> Bool { heading.role == .date && heading == other.heading }

  var isProse: Bool {
    mostly { $0.first?.isLetter == true && HalfOfDay($0) == nil && WrittenMoment($0) == nil }
  }

  var isMass: Bool {
    !heading.name.contains("%")
      && (heading.unit != nil
        || heading.words.contains { $0.hasPrefix("mass") || $0.hasSuffix("masse") })
  }

  /// Numbers that a person could weigh in some unit, and not a count of the rows.
  var holdsWeights: Bool {
    let weights = values.compactMap { try? WrittenWeight($0, unit: heading.unit) }
    let plausible = weights.count { $0.unit != nil || (2...1000).contains($0.number) }
    let isCount =
      weights.count > 2 && weights[0].number <= 1
      && zip(weights, weights.dropFirst()).allSatisfy { $1.number - $0.number == 1 }
    return plausible * 2 > values.count { CellNumber(plain: $0)?.millionths != 0 } && !isCount
  }

  /// Stones whose decimals go up to 13 and no further.
  var mayHidePounds: Bool {
    guard heading.unit == .stones, allows({ CellNumber(plain: $0) != nil }) else { return false }
    let decimals = values.compactMap { Int($0.drop { $0 != "." && $0 != "," }.dropFirst()) }
    return (10...13).contains(decimals.max() ?? 0)
  }

  /// The pounds that go with whole stones, as opposed to the whole weight again.
  var holdsOddPounds: Bool {
    heading.unit == .pounds && allows { ((try? WrittenWeight($0))?.number ?? 0) < 28 }
  }
}

extension WrittenTime {
  /// Reads a spreadsheet's fraction of a day.
  init?(fraction text: String) {
    guard let part = CellNumber(plain: text), part.millionths < 1_000_000,
      let time = LocalTime(
        secondOfDay: min(86_399, (part.millionths * 86_400 + 500_000) / 1_000_000))
    else { return nil }
    self.init(time: time)
  }
}
