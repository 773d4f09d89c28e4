import HealthBeatChart
import HealthBeatExchange
import HealthBeatModel
import HealthBeatWording
import Platform

/// The words and the chart data of an import's preview. It is made off the main thread.
struct ImportSummary: Sendable {
  struct Section: Equatable {
    private static let mostLines = 5

    let title: String
    let lines: [String]
    /// Whether the title tells of a problem, and so is worth showing even without the lines.
    let isWarning: Bool

    /// Lists the first few items, and says how many more there are. Returns nil if there are none.
    fileprivate init?<Item>(
      _ title: String, items: [Item], isWarning: Bool = false, line: (Item) -> String
    ) {
      guard !items.isEmpty else { return nil }
      var lines = items.prefix(Self.mostLines).map(line)
      let remaining = items.count - lines.count
      if remaining > 0 { lines.append(trn("and {count} more", "and {count} more", remaining)) }
      self.title = title
      self.lines = lines
      self.isWarning = isWarning
    }
  }

  let preview: ImportPreview
  /// Says how many weigh-ins are new.
  let headline: String
  /// Says which app the files are from, which dates they span, and how many rows are duplicates.
  let sourceText: String
  let chartData: ChartData
  let sections: [Section]

  init(_ preview: ImportPreview, diaryUnit: WeightUnit, today: LocalDate) {
    self.preview = preview
    let unit = Self.unitOfFile(preview, diaryUnit: diaryUnit)
    let entries = preview.rows.enumerated().map { index, row in
      Entry(id: row.id, created: Stamp(clock: Int64(index), device: 0), weighIn: row.weighIn)
    }
    let history = History(entries)
    let diary = Diary(history: history, settings: Settings(), localeUnit: unit)
    chartData = ChartData(diary, today: today)
    headline =
      entries.isEmpty
      ? tr("Nothing new to add")
      : trn("{count} new weigh-in", "{count} new weigh-ins", entries.count)
    sourceText = Self.sourceText(of: preview, days: history.days)
    sections = Self.sections(of: preview, unit: unit)
  }

  /// The preview shows weights in the file's unit, so that a wrong guess at that unit stands out.
  /// Pounds are shown as stones if the diary uses stones.
  private static func unitOfFile(_ preview: ImportPreview, diaryUnit: WeightUnit) -> WeightUnit {
    if let answer = preview.questions.unit?.answer, let unit = WeightUnit(spelling: answer.rawValue)
    {
      return unit
    }
    guard let unit = preview.rows.first?.weighIn.weight.unit else { return diaryUnit }
    return unit == diaryUnit.storedUnit ? diaryUnit : unit
  }

  private static func sourceText(of preview: ImportPreview, days: ClosedRange<LocalDate>?) -> String
  {
    let span = days.map { "\($0.lowerBound.text) – \($0.upperBound.text)" }
    var lines = [preview.sourceTitle, span].compactMap { $0 }
    if preview.duplicates > 0 {
      lines.append(
        trn("{count} duplicate is left out", "{count} duplicates are left out", preview.duplicates))
    }
    return lines.joined(separator: "\n")
  }

  private static func sections(of preview: ImportPreview, unit: WeightUnit) -> [Section] {
    func line(for weighIn: WeighIn) -> String {
      "\(weighIn.moment.text) · \(weighIn.weight.text(in: unit))"
    }
    let unusualTitle = trn(
      "{count} Unusual Reading", "{count} Unusual Readings", preview.unusual.count)
    let skippedTitle = trn("{count} Row Not Read", "{count} Rows Not Read", preview.skipped.count)
    let ignoredColumnsLines =
      preview.ignoredColumns.isEmpty ? [] : [preview.ignoredColumns.joined(separator: ", ")]
    let sections = [
      Section(tr("First Rows"), items: preview.rows) { line(for: $0.weighIn) },
      Section(unusualTitle, items: preview.unusual, isWarning: true, line: line),
      Section(skippedTitle, items: preview.skipped, isWarning: true, line: \.shortText),
      Section(tr("Columns Not Kept"), items: ignoredColumnsLines) { $0 },
    ]
    return sections.compactMap { $0 }
  }
}

extension FileProblem {
  /// Names the file without its folder, because a path in the sandbox means nothing to the user.
  fileprivate var shortText: String { message(callingFile: Files.name(of: file)) }
}
