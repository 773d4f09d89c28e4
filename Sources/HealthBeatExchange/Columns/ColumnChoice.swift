import Platform

/// A person's word on what a column holds. It overrules the guess, and what an app's format says.
package struct ColumnChoice: Hashable, Sendable {
  /// The tables that a choice is meant for.
  package enum Scope: Hashable, Sendable {
    case everyTable
    /// The tables that are not a known app's.
    case homeMadeTables
    case table(TableOutline.ID)
  }

  package let role: ColumnRole
  /// The column's heading, with or without its unit, or its number counting from 1.
  package let column: String
  package let scope: Scope

  package init(_ role: ColumnRole, column: String, scope: Scope = .everyTable) {
    self.role = role
    self.column = column
    self.scope = scope
  }

  /// Whether the person was looking at the table when they chose.
  var isForOneTable: Bool { scope != .everyTable && scope != .homeMadeTables }

  func applies(to table: PlainTable) -> Bool {
    switch scope {
    case .everyTable: true
    case .homeMadeTables: table.app == nil
    case .table(let id): id == table.id
    }
  }

  /// Returns the indices of the columns that are meant: the one with this number, or else those
  /// with this heading, or else those that have it with a unit after it.
  func indices(among headings: [ColumnHeading]) -> [Int] {
    if let number = Int(column), number >= 1, number <= headings.count { return [number - 1] }
    let wanted = ColumnHeading(column)
    let exact = headings.indices.filter { wanted.hasSameText(as: headings[$0]) }
    guard exact.isEmpty, !wanted.words.isEmpty else { return exact }
    return headings.indices.filter { headings[$0].keyWithoutUnit == wanted.key }
  }
}

/// The person named a column that none of the tables has.
struct UnknownColumn: ExplainedError {
  let name: String
  let choices: [ImportColumn]

  var isBadInput: Bool { true }

  var message: String {
    let titles = choices.map(\.title).withoutRepeats().joined(separator: ", ")
    let problem = tr("There is no column “{name}”.", name)
    return choices.isEmpty ? problem : problem + " " + tr("Choose one of: {words}.", titles)
  }
}
