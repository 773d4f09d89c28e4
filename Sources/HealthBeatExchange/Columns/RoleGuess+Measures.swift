extension RoleGuess {
  /// Recognises a table with a row for each measure: one column that says what each row is, and one
  /// with its value.
  mutating func findMeasureNames() {
    let open = columns.filter { $0.role == nil || $0.role == .weight }
    let numbers = open.filter {
      [.value, .weight, .unknown].contains($0.meaning) && $0.holdsNumbers
    }
    let namedWeight = numbers.first { $0.meaning == .weight }
    let namedValue = numbers.first { $0.meaning == .value }
    let words = freeColumns.filter { ![.note, .unit].contains($0.meaning) && $0.holdsProse }

    // The plainer the heading of the values, the less the names themselves have to show.
    var names = columns[.measureName]
    if names == nil, !isGiven(.measureName) {
      if let namedWeight {
        names = words.first { $0.index < namedWeight.index && $0.namesWeightAndPartOfBody }
      } else {
        names =
          words.first { $0.meaning == .measureName }
          ?? words.first { $0.distinctValues.contains(where: MeasureNames.isWeight) }
          ?? words.first { column in
            column.meaning == .value
              || (namedValue != nil && column.distinctValues.contains(where: MeasureNames.isKnown))
          }
      }
    }
    guard let names,
      let value = columns[.measureValue] ?? namedWeight ?? namedValue
        ?? numbers.first(where: { $0.index > names.index })
    else { return }
    set(.measureName, for: names)
    set(.measureValue, for: value)
  }
}

extension Column {
  fileprivate var distinctValues: Set<String> { Set(values) }

  fileprivate var holdsNumbers: Bool { isMostly(\.hasDigit) && !holdsProse }

  /// Whether the values are like "Weight" and "Lean mass", and not like "Weights" and "Running".
  fileprivate var namesWeightAndPartOfBody: Bool {
    distinctValues.contains(where: MeasureNames.isWeight)
      && distinctValues.contains(where: MeasureNames.isPartOfBody)
  }
}
