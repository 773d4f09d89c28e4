import HealthBeatModel

extension RoleGuess {
  /// At most this many columns are offered as the weight.
  private static let candidateLimit = 32
  /// Two columns in different units hold the same weights if they agree within this ratio.
  private static let agreementRatio = 1.02

  /// In a training log, "Weight" was lifted and "Chest" was trained.
  private var isTrainingLog: Bool { table.hasHeadings("reps") || table.hasHeadings("sets") }

  /// Marks every column of body fat or of a measurement. Where several hold the same thing,
  /// `ColumnGroup` picks one.
  mutating func findDetails() {
    guard columns[.date] != nil else { return }
    let isFoodDiary = table.headings.contains { $0.words.contains("carbs") }
    // The pulse in a table of runs or of blood pressure is not what a weight diary means by it.
    let keepsPulse =
      columns.contains { $0.role == .weight || $0.meaning == .weight }
      || !columns.contains { $0.meaning == .otherMeasure }
    for column in freeColumns {
      guard let role = column.detailRole, !isGiven(role) else { continue }
      let isFatEaten = isFoodDiary && column.heading.text.folded == "fat"
      let isTrained = isTrainingLog && column.unit == nil && column.meaning != .bodyFat
      if isFatEaten || isTrained || (column.meaning == .kind("pulse") && !keepsPulse) { continue }
      set(role, for: column)
    }
  }

  mutating func findWeights() {
    for (column, next) in zip(columns, columns.dropFirst())
    where column.heading.unit == .stones && next.role == nil && next.holdsLeftoverPounds {
      set(.leftoverPounds, for: next)
    }
    let usable = columns.filter { $0.role == nil || $0.role == .weight }
    let named = usable.filter(isNamedAsWeight)
    let filled = named.filter { !$0.values.isEmpty }
    let unnamed = unnamedCandidates(among: usable.filter { !isNamedAsWeight($0) })
    let ranked = filled + named.filter(\.values.isEmpty) + unnamed
    weightCandidates = Array(ranked.prefix(Self.candidateLimit))

    // These are the columns between which the headings give no way to choose.
    let plain = named.isEmpty ? unnamed.filter { $0.meaning != .derivedWeight } : filled
    let likeliest = Array(plain.prefix(Self.candidateLimit))
    let names = Set(likeliest.map(\.heading.possibleName))
    isColumnForEachPerson = table.app == nil && names.count > 1 && !names.contains(nil)
    guard !isGiven(.weight), let first = ranked.first else { return findTimeOfEachWeight() }

    let isSeveralADay = likeliest.count > 1 && likeliest.allSatisfy { $0.heading.has(.occasion) }
    let isInSeveralUnits =
      likeliest.count > 1 && likeliest.dropFirst().allSatisfy { holdsSameWeights($0, as: first) }
    let takesAll = table.app == nil && (isSeveralADay || isInSeveralUnits || isColumnForEachPerson)
    for column in takesAll ? likeliest : [first] { set(.weight, for: column) }
    let isOnlyCandidate = likeliest.count == 1 && (!named.isEmpty || unnamed.count == 1)
    isWeightCertain =
      table.app != nil || isOnlyCandidate || isSeveralADay || isInSeveralUnits
      || (filled.isEmpty && named.count == 1)
    findTimeOfEachWeight()
  }

  /// A column is named as the weight by its heading, or by the column of units right after it.
  private func isNamedAsWeight(_ column: Column) -> Bool {
    guard column.meaning == .weight else {
      return table.headings.isEmpty && columns[.unit]?.index == column.index + 1
    }
    let namesBody = column.heading.words.contains(where: HeadingWords.ownBody.contains)
    return namesBody || !isTrainingLog
  }

  private func unnamedCandidates(among usable: [Column]) -> [Column] {
    guard !isTrainingLog else { return [] }
    // An unknown heading that follows the waist or the chest is one more tape measurement.
    let firstLength = columns.first { $0.role?.kind?.metricUnit == .centimetres }
    return [ColumnHeading.Meaning.value, .unknown, .derivedWeight].flatMap { meaning in
      usable.filter { column in
        column.meaning == meaning && column.holdsWeights
          && (meaning == .value || column.index < firstLength?.index ?? .max)
      }
    }
  }

  /// Whether a column gives another's weights in a second unit, in the rows that fill both.
  private func holdsSameWeights(_ column: Column, as other: Column) -> Bool {
    guard column.isInAnotherUnit(than: other) else { return false }
    func kilograms(_ column: Column, in row: TableRow) -> Double? {
      let next = columns.first { $0.index == column.index + 1 && $0.role == .leftoverPounds }
      let weight = try? WrittenWeight(
        (row[column.index] + " " + row[next?.index]).stripped, unit: column.heading.unit)
      return weight?.kilograms(defaultUnit: .kilograms)
    }
    let ratios = table.rows.compactMap { row -> Double? in
      guard let one = kilograms(column, in: row), let two = kilograms(other, in: row) else {
        return nil
      }
      return max(one / two, two / one)
    }
    return ratios.count { $0 <= Self.agreementRatio } * 2 >= ratios.count
  }
}

extension Column {
  /// The body fat or the measurement that the heading names, if most values could be that. So the
  /// litres that someone drank are not taken for their body's water.
  var detailRole: ColumnRole? {
    switch meaning {
    case .bodyFat:
      if case .mass(let unit) = unit { return unit == .grams ? nil : .fatMass }
      let numbers = values.compactMap { try? CellNumber.scan($0).first }
      let fits = numbers.count { $0.thousandths < 100_000 } * 2 >= numbers.count
      return fits && !holdsProse ? .bodyFat : nil
    case .kind(let key):
      guard let kind = MeasurementKind(builtIn: key) else { return nil }
      let written = values.compactMap { try? WrittenMeasurement($0, of: kind, unit: unit) }
      let fits = written.count(where: \.isPlausible) * 2 >= written.count
      return fits && !holdsProse ? .measurement(kind) : nil
    default:
      return nil
    }
  }
}
