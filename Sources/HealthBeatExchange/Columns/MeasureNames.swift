import HealthBeatModel

/// The names in a table with a row for each measure. Each name is read as the heading of a column
/// of its own, which follows the table's real columns and can be given a role like them.
final class MeasureNames {
  /// Apple Health puts this before each name.
  private static let appleNamePrefix = "HKQuantityTypeIdentifier"

  /// A column for each name that has been met, in that order.
  private(set) var columns: [Column] = []
  private var indicesByName: [String: Int] = [:]
  private let firstIndex: Int
  private let choices: [ColumnChoice]
  private let ownKinds: [MeasurementKind]
  private let keepsPulse: Bool

  /// `firstIndex` is the number of real columns in the table.
  init(firstIndex: Int, choices: [ColumnChoice], ownKinds: [MeasurementKind], keepsPulse: Bool) {
    self.firstIndex = firstIndex
    self.choices = choices
    self.ownKinds = ownKinds
    self.keepsPulse = keepsPulse
  }

  /// Whether a cell names something that is measured, and so shows what kind of table this is.
  static func isKnown(_ name: String) -> Bool {
    guessedRole(of: name) != nil || heading(of: name).meaning == .otherMeasure
  }

  func knownColumn(named name: String) -> Column? { indicesByName[name].map { columns[$0] } }

  /// Returns nil for a new name once there are as many names as a table can have columns.
  func column(named name: String) -> Column? {
    if let column = knownColumn(named: name) { return column }
    guard columns.count < ImportLimits.columns else { return nil }
    var column = Column(index: firstIndex + columns.count, heading: ColumnHeading(name))
    let choice = choices.last { choice in
      Int(choice.column).map { $0 == column.index + 1 }
        ?? !choice.indices(among: [column.heading]).isEmpty
    }
    let isUnwantedPulse = !keepsPulse && Self.heading(of: name).meaning == .kind("pulse")
    column.role =
      choice?.role ?? ownKinds.first(where: column.heading.names).map(ColumnRole.measurement)
      ?? (isUnwantedPulse ? nil : Self.guessedRole(of: name))
    indicesByName[name] = columns.count
    columns.append(column)
    return column
  }

  static func isWeight(_ name: String) -> Bool { guessedRole(of: name) == .weight }

  static func isPartOfBody(_ name: String) -> Bool {
    let heading = heading(of: name)
    if case .kind = heading.meaning { return true }
    return heading.has(.fat) || heading.has(.bodyPart) || heading.key == "bmi"
  }

  private static func guessedRole(of name: String) -> ColumnRole? {
    let heading = heading(of: name)
    if heading.meaning == .weight {
      // "Dumbbell weight" is not the body's, and "pounds" is only a unit.
      return heading.unknownWords == nil && !heading.keyWithoutUnit.isEmpty ? .weight : nil
    }
    return Column(index: 0, heading: heading).detailRole
  }

  /// The name without what follows it in brackets or after a dash, which is a unit or a source.
  private static func heading(of name: String) -> ColumnHeading {
    let rest = name.dropFirst(name.hasPrefix(appleNamePrefix) ? appleNamePrefix.count : 0)
    let words = rest.prefix { $0 != "(" && $0 != "[" }.split(separator: " ").prefix { $0 != "-" }
    return ColumnHeading(words.joined(separator: " "))
  }
}

extension ColumnHeading {
  /// Whether this is the name of one of the user's own kinds, alone or with its unit in brackets.
  func names(_ kind: MeasurementKind) -> Bool {
    [kind.name, "\(kind.name) (\(kind.metricUnit.symbol))"].contains { $0.folded == text.folded }
  }
}
