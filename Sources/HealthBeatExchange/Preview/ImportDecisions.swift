import HealthBeatModel
import Platform

/// How the rows of one table are to be understood.
struct TableDecision {
  /// The column that holds the weights.
  let weights: ParsedTable.WeightCandidate
  /// The order for dates that do not show their own.
  let dateOrder: DateOrder
  /// The unit for weights that do not name their own.
  var unit = WrittenUnit.kilograms
}

/// Decides each table's weight column, date order and unit, from the files and the person's
/// answers. Whatever the files leave open is listed in `questions`.
struct ImportDecisions {
  /// How many of a table's weights are looked at to guess their unit.
  private static let unitSampleSize = 1000

  /// One decision for each table, in the same order.
  private(set) var byTable: [TableDecision] = []
  private(set) var questions = ImportQuestions()
  private let options: ImportOptions

  init(for tables: [ParsedTable], options: ImportOptions, history: History) throws {
    self.options = options
    if let name = options.weightColumn,
      tables.allSatisfy({ $0.weightCandidate(named: name) == nil })
    {
      throw UnknownWeightColumn(
        name: name, choices: tables.flatMap(\.weightCandidates).map(\.column))
    }
    // All the tables of one file are taken to share a date order.
    var evidenceByFile: [String: DateOrderEvidence] = [:]
    for table in tables {
      evidenceByFile[table.file, default: DateOrderEvidence()].merge(table.dateOrderEvidence)
    }
    for table in tables {
      let evidence = evidenceByFile[table.file] ?? table.dateOrderEvidence
      let dateOrder = decideDateOrder(from: evidence, file: table.file)
      byTable.append(TableDecision(weights: decideWeightColumn(of: table), dateOrder: dateOrder))
    }
    questions.unit = unitQuestion(for: tables, history: history)
    if let unit = questions.unit?.answer {
      for index in byTable.indices { byTable[index].unit = WrittenUnit(unit) }
    }
  }

  private mutating func decideWeightColumn(of table: ParsedTable) -> ParsedTable.WeightCandidate {
    let named = options.weightColumn.flatMap(table.weightCandidate(named:))
    let chosen = named ?? table.weightCandidates.first ?? ParsedTable.WeightCandidate()
    let offersChoice = table.weightCandidates.count > 1 || !table.isWeightColumnCertain
    let isOpen = named == nil && !table.isWeightColumnCertain
    // One table is asked about: the first whose column is a guess, or else the first with a choice.
    let takesPrecedence =
      questions.weightColumn.map { earlier in isOpen && !earlier.isOpen } ?? true
    if offersChoice, takesPrecedence {
      let columns = table.weightCandidates.map(\.column).sorted { $0.number < $1.number }
      questions.weightColumn = ImportQuestions.Question(
        choices: columns, answer: chosen.column, isOpen: isOpen, file: table.file)
    }
    return chosen
  }

  /// The question is asked once, and its answer holds for every file that leaves the order open.
  private mutating func decideDateOrder(from evidence: DateOrderEvidence, file: String) -> DateOrder
  {
    let orders = evidence.possibleOrders(usual: options.usualDateOrder)
    guard orders.count > 1 else { return orders[0] }
    if let question = questions.dateOrder { return question.answer }
    let answer = options.dateOrder ?? orders[0]
    let choices = DateOrder.allCases.filter { $0 != .yearFirst || orders.contains(.yearFirst) }
    questions.dateOrder = ImportQuestions.Question(
      choices: choices, answer: answer, isOpen: options.dateOrder == nil, file: file)
    return answer
  }

  /// Asks about the first table that has weights without a unit. Returns nil if there is none.
  private func unitQuestion(
    for tables: [ParsedTable], history: History
  ) -> ImportQuestions.Question<WeightUnit>? {
    for (table, decision) in zip(tables, byTable) {
      let weights = decision.weights.cells.lazy.compactMap(\.weight)
      let withoutUnit = weights.filter { $0.unit == nil }
      let numbers = withoutUnit.prefix(Self.unitSampleSize).map(\.number).sorted()
      guard !numbers.isEmpty else { continue }
      let median = numbers[numbers.count / 2]
      let weightWithUnit = weights.first { $0.unit != nil }
      let knownWeight =
        (try? weightWithUnit?.weight(defaultUnit: .kilograms))
        ?? history.dropFirst(history.count / 2).first?.weight
      let guess =
        knownWeight.map { Self.unit(bringing: median, nearestTo: $0) }
        ?? table.usualUnit ?? unitOfAdult(weighing: median)
      return ImportQuestions.Question(
        choices: WeightUnit.allCases, answer: options.unit ?? guess, isOpen: options.unit == nil,
        file: table.file)
    }
    return nil
  }

  private static func unit(bringing number: Double, nearestTo known: Weight) -> WeightUnit {
    func distance(_ unit: WeightUnit) -> Double {
      let storedUnitsEach = unit == .stones ? Double(WrittenUnit.poundsPerStone) : 1
      let ratio = number * unit.kilogramsPerStoredUnit * storedUnitsEach / known.kilograms
      return max(ratio, 1 / ratio)
    }
    return WeightUnit.allCases.min { distance($0) < distance($1) } ?? .kilograms
  }

  /// Returns the unit in which an adult is likeliest to weigh this much.
  private func unitOfAdult(weighing number: Double) -> WeightUnit {
    let usualInStones = ..<30.0
    let usualInKilograms = 30.0..<95.0
    let usualInKilogramsOrPounds = 95.0...150.0
    switch number {
    case usualInStones: return .stones
    case usualInKilograms: return .kilograms
    case usualInKilogramsOrPounds: return options.usualUnit.storedUnit
    default: return .pounds
    }
  }
}

extension ParsedTable {
  /// Finds a column by its number, by its whole heading, or by its heading without the unit.
  fileprivate func weightCandidate(named name: String) -> WeightCandidate? {
    let wanted = ColumnHeading(name)
    func matchesWithoutUnit(_ candidate: WeightCandidate) -> Bool {
      let words = ColumnHeading(candidate.column.heading).words
      return !wanted.words.isEmpty
        && words.filter { WrittenUnit(spelling: $0) == nil } == wanted.words
    }
    return weightCandidates.first { $0.column.number == Int(name) }
      ?? weightCandidates.first { $0.column.heading.folded == wanted.text.folded }
      ?? weightCandidates.first(where: matchesWithoutUnit)
  }
}
