/// Gives a role to each column that has none, from its heading and from what its first rows hold.
/// A role that a person or an app's format has given to one column is not guessed for another.
struct RoleGuess {
  let table: PlainTable
  /// The table's columns, or one of the blocks that stand side by side in it.
  var columns: [Column]
  /// The roles that were given anywhere in the table.
  let givenRoles: [ColumnRole]
  /// The columns that could hold the weights, with the likeliest first.
  var weightCandidates: [Column] = []
  /// Whether the weights can be read without asking which column they are in.
  var isWeightCertain = true
  /// Whether the columns of weights seem to be different people's.
  var isColumnForEachPerson = false

  /// The dates must have been found before, because they decide where the blocks are.
  init(_ columns: [Column], of table: PlainTable, givenRoles: [ColumnRole]) {
    self.table = table
    self.columns = columns
    self.givenRoles = givenRoles
    findPartsOfMoment()
    findMeasureNames()
    findUnit()
    assign(.note) { $0.meaning == .note }
    assign(.person) { $0.meaning == .person && !$0.values.isEmpty }
    guard self.columns[.measureName] == nil else { return }
    findDetails()
    findWeights()
    if table.headings.isEmpty { findTextWithoutHeading() }
  }

  /// The columns that have no role yet.
  var freeColumns: [Column] { columns.filter { $0.role == nil } }

  /// Gives a role to the first free column that passes a test, unless the role is taken.
  mutating func assign(_ role: ColumnRole, where test: (Column) -> Bool) {
    guard columns[role] == nil, !isGiven(role),
      let column = columns.first(where: { $0.role == nil && test($0) })
    else { return }
    set(role, for: column)
  }

  mutating func set(_ role: ColumnRole, for column: Column) {
    columns[column.index - columns[0].index].role = role
  }

  func isGiven(_ role: ColumnRole) -> Bool { givenRoles.contains(where: role.fillsSameField) }

  private mutating func findUnit() {
    func isUnit(_ text: String) -> Bool { WrittenUnit(spelling: text) != nil }
    // Beside a column of mere values, any unit counts: one in bpm shows that a row is no weight.
    let hasNamedWeight = columns.contains { $0.meaning == .weight }
    assign(.unit) { column in
      guard column.meaning == .unit else {
        return column.meaning == .unknown && column.isMostly(isUnit)
      }
      return column.values.contains(where: isUnit)
        || (!hasNamedWeight && column.isMostly { CellNumber(plain: $0) == nil })
    }
  }

  /// In a table with no header, words after the numbers are notes. A few words that stand before
  /// the weight and keep coming back are people's names.
  private mutating func findTextWithoutHeading() {
    let lastIndex = columns.last?.index
    let weightIndex = columns[.weight]?.index ?? 0
    assign(.note) { $0.index == lastIndex && $0.holdsProse }
    assign(.person) { column in
      let names = Set(column.values)
      return column.index < weightIndex && column.holdsProse && names.count > 1
        && names.count * 2 <= column.values.count
        && names.allSatisfy { ColumnHeading($0).possibleName != nil }
    }
  }
}

extension ColumnHeading {
  /// The person that a heading, a title or a sheet's name may stand for: `Sam` for `Sam (kg)`, but
  /// nobody for `Morning`, `March 2025` or `Sheet2`.
  var possibleName: String? {
    guard !has(.occasion), !has(.derived), let name = unknownWords else { return nil }
    let isDateWord = DateWords.month(named: name.folded) != nil || DateWords.isWeekday(name.folded)
    return isDateWord && !HeadingWords.namesLikeDates.contains(name.folded) ? nil : name
  }
}
