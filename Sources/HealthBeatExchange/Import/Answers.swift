import HealthBeatModel
import Platform

/// Settles each document's column, date order and unit, and notes which of them had to be guessed.
struct Answers {
  struct Answer {
    let series: Document.Series
    let dateOrder: DateOrder
    var unit = MassUnit.kilograms
  }

  private(set) var byDocument: [Answer] = []
  private(set) var questions = ImportQuestions()
  private let options: ImportOptions

  init(_ documents: [Document], options: ImportOptions, history: History) throws {
    self.options = options
    if let wanted = options.weightColumn,
      !documents.contains(where: { $0.series(named: wanted) != nil })
    {
      let titles = documents.flatMap(\.series).map(\.column.title).unique().joined(separator: ", ")
      throw Failure(
        badInput: tr("There is no column of weights “{name}”.", wanted) + " "
          + tr("Choose one of: {words}.", titles))
    }
    var evidence: [String: DateOrderEvidence] = [:]
    for document in documents {
      evidence[document.file, default: DateOrderEvidence()].add(document.dateOrder)
    }
    for document in documents {
      let order = chooseOrder(evidence[document.file] ?? document.dateOrder, file: document.file)
      byDocument.append(Answer(series: chooseSeries(of: document), dateOrder: order))
    }
    chooseUnit(documents, history: history)
  }

  private mutating func chooseSeries(of document: Document) -> Document.Series {
    let chosen = options.weightColumn.flatMap(document.series(named:))
    let series = chosen ?? document.series.first ?? Document.Series()
    let isOpen = chosen == nil && !document.isWeightCertain
    if document.series.count > 1 || !document.isWeightCertain,
      questions.weightColumn.map({ isOpen && !$0.isOpen }) ?? true
    {
      questions.weightColumn = .init(
        choices: document.series.map(\.column).sorted { $0.number < $1.number },
        answer: series.column,
        isOpen: isOpen, file: document.file)
    }
    return series
  }

  private mutating func chooseOrder(_ evidence: DateOrderEvidence, file: String) -> DateOrder {
    let orders = evidence.possibleOrders(usual: options.usualDateOrder)
    guard orders.count > 1 else { return orders[0] }
    let question =
      questions.dateOrder
      ?? .init(
        choices: DateOrder.allCases.filter { $0 != .yearFirst || orders.contains($0) },
        answer: options.dateOrder ?? orders[0], isOpen: options.dateOrder == nil, file: file)
    questions.dateOrder = question
    return question.answer
  }

  private mutating func chooseUnit(_ documents: [Document], history: History) {
    for (document, answer) in zip(documents, byDocument) where questions.unit == nil {
      let weights = answer.series.cells.lazy.compactMap(\.weight)
      let bare = weights.filter { $0.unit == nil }.prefix(1000).map(\.number).sorted()
      guard !bare.isEmpty else { continue }
      let stated = weights.first { $0.unit != nil }.flatMap { try? $0.weight(fallback: .kilograms) }
      let known = stated ?? history.dropFirst(history.count / 2).first?.weight
      let unit =
        options.unit
        ?? likeliestUnit(of: bare[bare.count / 2], near: known, usual: document.usualUnit)
      questions.unit = .init(
        choices: WeightUnit.allCases, answer: unit, isOpen: options.unit == nil, file: document.file
      )
    }
    for index in byDocument.indices {
      byDocument[index].unit = MassUnit(questions.unit?.answer ?? .kilograms)
    }
  }

  /// The unit that puts a number nearest to a known weight, or else within an adult's.
  private func likeliestUnit(of number: Double, near weight: Weight?, usual: WeightUnit?)
    -> WeightUnit
  {
    guard let known = weight?.kilograms else {
      if let usual { return usual }
      return number < 30
        ? .stones : number < 95 ? .kilograms : number > 150 ? .pounds : options.usualUnit.storedUnit
    }

    func distance(_ unit: WeightUnit) -> Double {
      let ratio = number * unit.kilogramsPerStoredUnit * (unit == .stones ? 14 : 1) / known
      return max(ratio, 1 / ratio)
    }
    return WeightUnit.allCases.min { distance($0) < distance($1) } ?? .kilograms
  }
}

extension Document {
  fileprivate func series(named wanted: String) -> Series? {
    let heading = Heading(wanted)
    return series.first { $0.column.number == Int(wanted) }
      ?? series.first { $0.column.heading.folded == heading.name.folded }
      ?? series.first {
        Heading($0.column.heading).words.filter { MassUnit(spelling: $0) == nil } == heading.words
          && !heading.words.isEmpty
      }
  }
}
