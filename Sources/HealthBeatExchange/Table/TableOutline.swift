import Platform

/// What a person needs to see of a table to say what its columns hold.
package struct TableOutline: Equatable, Sendable {
  /// Names one table of an import, and stays the same when the files are read again.
  package struct ID: Hashable, Sendable {
    let file: String
    let line: Int
  }

  /// How many rows are shown.
  static let rowLimit = 5

  package let id: ID
  /// The name of the app that wrote it. It is nil for a home-made table.
  package let app: String?
  /// In a table with a row for each measure, each measure follows as a column of its own.
  package let columns: [ImportColumn]
  /// The first rows, each with the start of its text in every column.
  package let firstRows: [[String]]
  /// It is false if the table was left out, as one with no column of dates or weights is.
  package internal(set) var isImported = false
  /// Whether it is worth choosing columns in: two of them have digits, or a person has begun to.
  let couldBeImported: Bool

  /// The file's path, followed by the name of the archive's member or the workbook's sheet.
  package var file: String { id.file }

  /// Returns the choices that give one column a role, and leave the others as they are. They
  /// replace any earlier choices for this table.
  ///
  /// A role that one other column has is taken from it. A table can have any number of weights.
  package func choices(setting role: ColumnRole, for column: ImportColumn) -> [ColumnChoice] {
    let rivals = columns.filter { $0.role.fillsSameField(as: role) }
    let isShared = role == .weight || role == .ignore || rivals.count > 1
    return columns.map { other in
      let keptRole = !isShared && rivals.contains(other) ? .ignore : other.role
      return ColumnChoice(
        other.number == column.number ? role : keptRole, column: other.option, scope: .table(id))
    }
  }
}

/// A column of a table, as a person would point it out.
package struct ImportColumn: Hashable, Sendable {
  /// The column's place, counting from 1.
  package let number: Int
  /// It is empty if the table has no header.
  package let heading: String
  /// The role in which it was read.
  package let role: ColumnRole

  init(_ column: Column) {
    number = column.index + 1
    heading = column.heading.text
    role = column.role ?? .ignore
  }

  /// The heading, or a name such as "Column 3" if there is none.
  package var title: String {
    heading.isEmpty ? tr("Column {number}", String(number)) : heading.excerpt
  }

  /// The value of `ColumnChoice.column` that means this column.
  package var option: String { String(number) }
}
