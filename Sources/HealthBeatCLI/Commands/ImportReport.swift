import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatWording
import Platform

// What the import command says about a preview.

extension ImportPreview {
  /// A longer list is cut short, and ends with how many items were left off.
  private static let longestList = 20

  /// Throws if the files leave a question open, because a command never guesses. The error names
  /// the option that answers each question. `picksPeople` is whether `--only` was given.
  func requireAnswers(picksPeople: Bool) throws(Failure) {
    // Where each person has a column, picking a person also picks the column.
    let picksColumn = picksPeople && groups.count { $0.name != nil } > 1
    let columnQuestion = picksColumn ? nil : questions.weightColumn
    let columnRequest = columnQuestion?.requestIfOpen(
      option: "--weight-column", reason: tr("It is not clear which column holds the weight."),
      spelling: { $0.heading.isEmpty ? $0.option : "\($0.option) (\($0.title))" })
    let orderRequest = questions.dateOrder?.requestIfOpen(
      option: "--date-order", reason: tr("The dates can be read in more than one order."),
      spelling: \.rawValue)
    let unitRequest = questions.unit?.requestIfOpen(
      option: "--unit", reason: tr("The weights have no unit."), spelling: \.rawValue)
    let yearRequest = questions.firstYear.flatMap { question in
      let request = tr(
        "The dates have no year. Add {option} with the year of the earliest. The likeliest is {word}.",
        "--first-year", String(question.answer))
      return question.isOpen ? tr("“{text}”: {reason}", question.file, request) : nil
    }
    let requests =
      [columnRequest, orderRequest, yearRequest, unitRequest].compactMap { $0 }
      + (picksPeople ? [] : peopleRequest)
    if !requests.isEmpty { throw Self.failure(lines: requests) }
  }

  /// Throws if the files have rows, and not one of them could be read.
  func requireReadableRows() throws(Failure) {
    if hasReadableRows || skipped.isEmpty { return }
    throw Self.failure(lines: [tr("No row could be read.")] + Self.list(skipped, \.message))
  }

  /// What `--json` prints. Scripts depend on these members, so none is ever renamed or removed.
  var json: JSON {
    let problems = skipped.map {
      JSON.object(["file": JSON($0.file), "line": JSON($0.line), "reason": JSON($0.reason)])
    }
    return .object([
      "format": JSON(format),
      "added": JSON(rows.count),
      "duplicates": JSON(duplicates),
      "completed": JSON(completions.count),
      "measurements": JSON(measurementCount),
      "events": JSON(eventCount),
      "skipped": .array(problems),
      "unusual": JSON(unusual.count),
      "ignoredColumns": .array(ignoredColumns.map { JSON($0) }),
    ])
  }

  /// What is printed for a person. `unit` is the diary's.
  func reportLines(unit: WeightUnit, options: ImportOptions, isDryRun: Bool) -> [String] {
    var lines = Self.list(sources, indent: "") { "\($0.title): \($0.file)" }
    let tally = ImportTally(of: [self])
    let sentences = isDryRun ? tally.dryRunSentences : tally.doneSentences
    lines += sentences.prefix(1)
    if let first = rows.first?.weighIn, let last = rows.last?.weighIn {
      lines.append("  \(first.moment.date) – \(last.moment.date)")
    }
    lines += sentences.dropFirst()
    if duplicates > 0 {
      lines.append(trn("Left out {count} duplicate.", "Left out {count} duplicates.", duplicates))
    }
    if !unusual.isEmpty {
      lines.append(
        options.skipsUnusual
          ? tr("Unusual readings, left out:")
          : tr("Unusual readings, which --skip-unusual leaves out:"))
      lines += Self.list(unusual) { "\($0.moment.date)  \($0.weight.text(in: unit))" }
    }
    if !skipped.isEmpty { lines += [tr("Not read:")] + Self.list(skipped, \.message) }
    if !ignoredColumns.isEmpty {
      lines.append(tr("Columns not kept: {names}", ignoredColumns.joined(separator: ", ")))
    }
    if let note = textSample.note { lines.append(tr("One of the notes: “{note}”", note)) }
    if let encoding = textSample.encoding {
      lines.append(
        tr("The text was read as {encoding}. If it looks wrong, use --encoding.", encoding.name))
    }
    return lines
  }

  static func failure(lines: [String]) -> Failure {
    Failure(badInput: lines.map(\.withoutControlCharacters).joined(separator: "\n"))
  }

  /// Returns one line for each of the first items.
  static func list<Item>(
    _ items: [Item], indent: String = "  ", _ text: (Item) -> String
  ) -> [String] {
    var lines = items.prefix(longestList).map(text)
    if items.count > longestList {
      lines.append(trn("and {count} more", "and {count} more", items.count - longestList))
    }
    return lines.map { indent + $0 }
  }
}

extension ImportQuestions.Question {
  /// Returns a message that asks for the option which answers this question, or nil if it has been
  /// answered. `spelling` gives the way in which a choice is typed.
  fileprivate func requestIfOpen(
    option: String, reason: String, spelling: (Choice) -> String
  ) -> String? {
    guard isOpen else { return nil }
    let words = choices.map(spelling).joined(separator: ", ")
    return tr("“{text}”: {reason}", file, reason) + " "
      + tr(
        "Add {option} with one of: {words}. The likeliest is {word}.", option, words,
        spelling(answer))
  }
}
