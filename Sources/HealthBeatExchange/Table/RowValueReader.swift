import HealthBeatModel

/// Reads the weight, the body fat and the measurements in one group of columns.
struct RowValueReader {
  /// What the cells of one row hold.
  struct Cells {
    var weight: WrittenWeight?
    var fat: WrittenFat?
    var measurements: [WrittenMeasurement] = []
    var problems: [ImportProblem] = []

    var hasValues: Bool { weight != nil || fat != nil || !measurements.isEmpty }
    var isBlank: Bool { !hasValues && problems.isEmpty }
  }

  private struct WeightColumn {
    let index: Int
    let unit: WrittenUnit?
    /// If this column holds whole stones, the column with the pounds that go with them.
    var poundsIndex: Int?
    /// Whether this is a column of stones in which `12.11` seems to stand for 12 st 11 lb.
    var decimalsMayBePounds = false
  }

  /// The same weight in one or more units. The first that a row fills is taken.
  private let weightColumns: [WeightColumn]
  private let detailColumns: [Column]
  private let unitIndex: Int?
  private let measure: (nameIndex: Int, value: Column)?
  private let measureNames: MeasureNames
  private let rules: CellRules
  /// The unit of the weights that have no other: that of a title, or of the latest unit row.
  private var tableUnit: WrittenUnit?
  /// The unit of the latest weight, which a measurement without a unit goes by.
  private var latestUnit: WrittenUnit?

  init(columns: [Column], of table: PlainTable, measureNames: MeasureNames) {
    weightColumns = columns.filter { $0.role == .weight }.map { column in
      let pounds = columns.first { $0.role == .leftoverPounds && $0.index == column.index + 1 }
      return WeightColumn(
        index: column.index, unit: pounds == nil ? column.unit?.weightUnit : .stones,
        poundsIndex: pounds?.index, decimalsMayBePounds: column.decimalsMayBePounds)
    }
    detailColumns = columns.filter { $0.role?.isDetail == true }
    unitIndex = columns[.unit]?.index
    if let name = columns[.measureName], let value = columns[.measureValue] {
      measure = (name.index, value)
    } else {
      measure = nil
    }
    self.measureNames = measureNames
    rules = table.rules
    tableUnit = table.unitInTitle
    latestUnit = weightColumns.first?.unit ?? tableUnit
  }

  /// Returns nil for a row that is no concern of a diary's, such as one of blood glucose.
  mutating func read(_ row: TableRow) -> Cells? {
    if let unitRow = rules.unitRow, row[0] == unitRow.firstCell {
      tableUnit = unitRow.unit(row)
      return nil
    }
    var cells = Cells()
    if let measure {
      guard let column = measureNames.column(named: row[measure.nameIndex]),
        column.role == .weight || column.role?.isDetail == true
      else { return nil }
      readMeasure(column, from: measure.value, in: row, into: &cells)
    }
    for column in weightColumns where cells.weight == nil {
      readWeight(column, in: row, into: &cells)
    }
    for column in detailColumns {
      readDetail(row[column.index], role: column.role, unit: column.unit, into: &cells)
    }
    if cells.hasValues, !cells.problems.isEmpty {
      cells.problems = cells.problems.map(ImportProblem.cellLeftOut)
    }
    return cells
  }

  /// Reads a row's one value as a cell of the column that its name stands for.
  private mutating func readMeasure(
    _ named: Column, from value: Column, in row: TableRow, into cells: inout Cells
  ) {
    if named.role == .weight {
      let unit = named.heading.unit ?? value.heading.unit
      return readWeight(WeightColumn(index: value.index, unit: unit), in: row, into: &cells)
    }
    let unitText = row[unitIndex]
    // Fat in grams was eaten.
    let unit = CellUnit(spelling: unitText).flatMap {
      $0 == .mass(.grams) && named.role == .bodyFat ? nil : $0
    }
    // A pulse or a level has only one unit, however that is spelled.
    let hasOneUnit = named.role?.kind.map { $0.units.count == 1 && $0.metricUnit != .percent }
    guard unit != nil || unitText.isPlaceholder || hasOneUnit == true else {
      return cells.problems.append(
        ImportProblem(.unknownUnit(unitText.excerpt), in: row[value.index]))
    }
    readDetail(row[value.index], role: named.role, unit: unit ?? named.unit, into: &cells)
  }

  private mutating func readWeight(
    _ column: WeightColumn, in row: TableRow, into cells: inout Cells
  ) {
    do {
      cells.weight = try weight(in: row, column: column)
      if let unit = cells.weight?.unit { latestUnit = unit }
    } catch {
      cells.problems.append(error)
    }
  }

  private func weight(in row: TableRow, column: WeightColumn) throws(ImportProblem)
    -> WrittenWeight?
  {
    var text = row[column.index]
    if column.decimalsMayBePounds, text.contains(where: ".,".contains) { throw .unclearStones }
    if let poundsIndex = column.poundsIndex, !row[poundsIndex].isPlaceholder {
      guard !text.isPlaceholder else { throw .unclearStones }
      text += " " + row[poundsIndex]
    }
    var unit = column.unit ?? tableUnit
    let unitText = row[unitIndex]
    if !unitText.isPlaceholder, !text.isPlaceholder {
      unit = WrittenUnit(spelling: unitText)
      if unit == nil { throw ImportProblem(.unknownUnit(unitText.excerpt), in: text) }
    }
    guard var weight = try parseCell(text, with: { try WrittenWeight($0, unit: unit) }) else {
      return nil
    }
    let step = rules.weightRoundingMillionths
    weight.millionths = weight.millionths.dividedRounding(by: step) * step
    return weight
  }

  private func readDetail(
    _ text: String, role: ColumnRole?, unit: CellUnit?, into cells: inout Cells
  ) {
    guard !text.isPlaceholder else { return }
    do throws(InputError) {
      if let kind = role?.kind {
        guard var measurement = try WrittenMeasurement(text, of: kind, unit: unit) else { return }
        measurement.unitOfWeights = latestUnit
        cells.measurements.append(measurement)
      } else {
        // The column's role decides, unless the row's own unit says that this is a mass.
        let isMass = role == .fatMass || (measure != nil && unit?.weightUnit != nil)
        cells.fat =
          isMass
          ? try WrittenWeight(text, unit: unit?.weightUnit).map(WrittenFat.mass)
          : try WrittenFat(text, mayBeFraction: rules.fatMayBeFraction)
      }
    } catch {
      cells.problems.append(ImportProblem(error, in: text))
    }
  }
}
