import HealthBeatExchange
import HealthBeatModel
import HealthBeatWording
import Platform

// What the import command says about a preview.
extension ImportPreview {
  private static let shownRows = 20

  /// Refuses to guess, and names the option for each open question.
  func requireAnswers() throws(Failure) {
    let open = [
      questions.weightColumn?.request(
        "--weight-column", tr("It is not clear which column holds the weight.")
      ) {
        $0.heading.isEmpty ? $0.option : "\($0.option) (\($0.title))"
      },
      questions.dateOrder?.request(
        "--date-order", tr("The dates can be read in more than one order."), \.rawValue),
      questions.unit?.request("--unit", tr("The weights have no unit."), \.rawValue),
    ].compactMap { $0 }
    guard open.isEmpty else {
      throw Failure(badInput: open.map(\.withoutControlCharacters).joined(separator: "\n"))
    }
  }

  /// An import in which every row is unreadable has failed.
  func requireReadableRows() throws(Failure) {
    guard rows.isEmpty, duplicates == 0, unusual.isEmpty, !skipped.isEmpty else { return }
    let lines = [tr("No row could be read.")] + Self.listing(skipped, \.text)
    throw Failure(badInput: lines.map(\.withoutControlCharacters).joined(separator: "\n"))
  }

  var json: JSON {
    .object([
      "format": JSON(format), "added": JSON(rows.count), "duplicates": JSON(duplicates),
      "skipped": .array(
        skipped.map {
          .object(["file": JSON($0.file), "line": JSON($0.line), "reason": JSON($0.reason)])
        }),
      "unusual": JSON(unusual.count), "ignoredColumns": .array(ignoredColumns.map { JSON($0) }),
    ])
  }

  func report(unit: WeightUnit, options: ImportOptions, isDryRun: Bool) -> [String] {
    var lines = Self.listing(sources, indent: "") { "\($0.title): \($0.file)" }
    lines.append(
      isDryRun
        ? trn("Would add {count} weigh-in.", "Would add {count} weigh-ins.", rows.count)
        : trn("Added {count} weigh-in.", "Added {count} weigh-ins.", rows.count))
    if let first = rows.first?.weighIn, let last = rows.last?.weighIn {
      lines.append("  \(first.moment.date) – \(last.moment.date)")
    }
    if duplicates > 0 {
      lines.append(trn("Left out {count} duplicate.", "Left out {count} duplicates.", duplicates))
    }
    if !unusual.isEmpty {
      lines.append(
        options.skipsUnusual
          ? tr("Unusual readings, left out:")
          : tr("Unusual readings, which --skip-unusual leaves out:"))
      lines += Self.listing(unusual) { "\($0.moment.date)  \($0.weight.text(in: unit))" }
    }
    if !skipped.isEmpty { lines += [tr("Not read:")] + Self.listing(skipped, \.text) }
    if !ignoredColumns.isEmpty {
      lines.append(tr("Columns not kept: {names}", ignoredColumns.joined(separator: ", ")))
    }
    return lines
  }

  private static func listing<Item>(
    _ items: [Item], indent: String = "  ", _ text: (Item) -> String
  ) -> [String] {
    let rest = items.count - shownRows
    let more = rest > 0 ? [trn("and {count} more", "and {count} more", rest)] : []
    return (items.prefix(shownRows).map(text) + more).map { indent + $0 }
  }
}

extension ImportQuestions.Question {
  fileprivate func request(_ option: String, _ reason: String, _ word: (Choice) -> String)
    -> String?
  {
    guard isOpen else { return nil }
    return tr("“{text}”: {reason}", file, reason) + " "
      + tr(
        "Add {option} with one of: {words}. The likeliest is {word}.", option,
        choices.map(word).joined(separator: ", "), word(answer))
  }
}
