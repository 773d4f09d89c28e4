import HealthBeatModel
import Platform

/// How the rows of one table are to be understood.
struct TableDecision {
  /// The order for dates that do not show their own.
  let dateOrder: DateOrder
  /// The unit for weights that do not name their own.
  var unit = WrittenUnit.kilograms
}

/// Decides each table's date order, year and unit, from the files and the person's
/// answers. Whatever the files leave open is listed in `questions`.
struct ImportDecisions {
  /// How many of a table's weights are looked at to guess their unit.
  private static let unitSampleSize = 1000
  /// How many years are offered for dates that have none.
  private static let yearChoiceCount = 40

  /// The tables, in which every date now has a year.
  private(set) var tables: [ParsedTable]
  /// One decision for each table, in the same order.
  private(set) var byTable: [TableDecision] = []
  private(set) var questions = ImportQuestions()
  private let options: ImportOptions

  init(for tables: [ParsedTable], options: ImportOptions, history: History) {
    self.options = options
    self.tables = tables
    // All the tables of one file are taken to share a date order.
    var evidenceByFile: [String: DateOrderEvidence] = [:]
    for table in tables {
      evidenceByFile[table.file, default: DateOrderEvidence()].merge(table.dateOrderEvidence)
    }
    for table in tables {
      let evidence = evidenceByFile[table.file] ?? table.dateOrderEvidence
      let dateOrder = decideDateOrder(from: evidence, file: table.file)
      byTable.append(TableDecision(dateOrder: dateOrder))
      askForWeightColumn(of: table)
    }
    decideYears()
    questions.unit = unitQuestion(for: tables, history: history)
    // If nothing is asked, only a measurement in a table without weights can need the unit.
    let unit =
      questions.unit?.answer ?? options.unit
      ?? WrittenUnit(history.last?.weight.unit ?? options.usualUnit)
    for index in byTable.indices { byTable[index].unit = unit }
  }

  private mutating func askForWeightColumn(of table: ParsedTable) {
    let candidates = table.weightCandidates
    guard let chosen = candidates.first(where: { $0.role == .weight }) else { return }
    let isOpen = !table.isWeightColumnCertain
    // One table is asked about: the first whose column is a guess, or else the first with a choice.
    let takesPrecedence =
      questions.weightColumn.map { earlier in isOpen && !earlier.isOpen } ?? true
    guard takesPrecedence, isOpen || (candidates.count > 1 && table.app == nil) else { return }
    questions.weightColumn = ImportQuestions.Question(
      choices: candidates.sorted { $0.number < $1.number }, answer: chosen, isOpen: isOpen,
      file: table.file)
  }

  /// The likeliest first year is the latest that puts no date in the future.
  private mutating func decideYears() {
    guard tables.contains(where: \.lacksYears) else { return }
    func supplying(firstYear: Int) -> (tables: [ParsedTable], latest: LocalDate?) {
      var years = MissingYears(firstYear: firstYear)
      var completed = tables
      for index in tables.indices {
        years.supply(to: &completed[index], order: byTable[index].dateOrder)
      }
      return (completed, years.latestDate)
    }
    let thisYear = options.today.year
    var firstYear = options.firstYear ?? thisYear
    if options.firstYear == nil, let latest = supplying(firstYear: thisYear).latest {
      let isLaterInYear = (latest.month, latest.day) > (options.today.month, options.today.day)
      firstYear -= latest.year - thisYear + (isLaterInYear ? 1 : 0)
    }
    if let table = tables.first(where: { $0.lacksYears && $0.statedYear == nil }) {
      let choices = min(firstYear, thisYear - Self.yearChoiceCount)...max(firstYear, thisYear)
      questions.firstYear = ImportQuestions.Question(
        choices: choices.reversed(), answer: firstYear, isOpen: options.firstYear == nil,
        file: table.file)
    }
    tables = supplying(firstYear: firstYear).tables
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
  ) -> ImportQuestions.Question<WrittenUnit>? {
    for table in tables {
      let weights = table.rows.lazy.compactMap(\.weight)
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
        ?? table.usualUnit.map(WrittenUnit.init) ?? unitOfAdult(weighing: median)
      return ImportQuestions.Question(
        choices: WrittenUnit.choices, answer: options.unit ?? guess, isOpen: options.unit == nil,
        file: table.file)
    }
    return nil
  }

  private static func unit(bringing number: Double, nearestTo known: Weight) -> WrittenUnit {
    func distance(_ unit: WrittenUnit) -> Double {
      let ratio = number * unit.kilograms / known.kilograms
      return max(ratio, 1 / ratio)
    }
    return WrittenUnit.choices.min { distance($0) < distance($1) } ?? .kilograms
  }

  /// Returns the unit in which an adult is likeliest to weigh this much.
  private func unitOfAdult(weighing number: Double) -> WrittenUnit {
    let usualInStones = ..<30.0
    let usualInKilograms = 30.0..<95.0
    let usualInKilogramsOrPounds = 95.0...150.0
    let usualInGrams = 1000.0...
    switch number {
    case usualInStones: return .stones
    case usualInKilograms: return .kilograms
    case usualInKilogramsOrPounds: return WrittenUnit(options.usualUnit.storedUnit)
    case usualInGrams: return .grams
    default: return .pounds
    }
  }
}
