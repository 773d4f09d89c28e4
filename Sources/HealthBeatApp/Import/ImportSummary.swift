import HealthBeatChart
import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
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
  /// It is nil unless the files are a household's.
  let household: HouseholdImport?
  let outlines: [TableOutline]
  /// Whether the columns must be looked at, because the weights were not found or are only a guess.
  let needsColumnsChosen: Bool
  /// Whether importing would change any diary.
  let hasChanges: Bool
  let hasUnusualReadings: Bool
  /// The unit in which weights are shown.
  let unit: WeightUnit
  /// Says how much is new.
  let headline: String
  /// Says which app the files are from, which dates they span, and what else they add or repeat.
  let sourceText: String
  /// It has no weigh-ins if the rows go to several people.
  let chartData: ChartData
  let sections: [Section]

  init(
    _ preview: ImportPreview, household: HouseholdImport?, outlines: [TableOutline],
    diaryUnit: WeightUnit, today: LocalDate
  ) {
    // There is one of these for each diary that rows go to.
    let parts = household?.shares.map(\.preview) ?? [preview]
    let counts = ImportTally(of: parts)
    self.preview = preview
    self.household = household
    self.outlines = outlines
    let isWeightAGuess = preview.questions.weightColumn?.isOpen == true
    needsColumnsChosen = !outlines.isEmpty && (!preview.hasReadableRows || isWeightAGuess)
    hasChanges = parts.contains(where: \.hasChanges)
    hasUnusualReadings = parts.contains { !$0.unusual.isEmpty }
    unit = Self.unitOfFile(preview, diaryUnit: diaryUnit)

    let entries = (parts.count == 1 ? parts[0].rows : []).enumerated().map { index, row in
      Entry(id: row.id, created: Stamp(clock: Int64(index), device: 0), weighIn: row.weighIn)
    }
    let diary = Diary(history: History(entries), settings: Settings(), localeUnit: unit)
    chartData = ChartData(diary, today: today)

    let gains = counts.gainTexts
    let nothing = preview.hasReadableRows ? tr("Nothing new to add") : tr("No weigh-ins found yet")
    headline = gains.first ?? nothing
    let names = preview.sources.isEmpty ? outlines.prefix(1).map { Files.name(of: $0.file) } : []
    let lines =
      names + [preview.sourceTitle, Self.span(of: parts)] + gains.dropFirst()
      + [counts.duplicatesText]
    sourceText = lines.filter { !$0.isEmpty }.joined(separator: "\n")
    sections = Self.sections(
      of: preview, parts: parts, names: household?.shares.map(\.label) ?? [], unit: unit)
  }

  /// The preview shows weights in the file's unit, so that a wrong guess at that unit stands out.
  /// Pounds are shown as stones if the diary uses stones.
  private static func unitOfFile(_ preview: ImportPreview, diaryUnit: WeightUnit) -> WeightUnit {
    if let answer = preview.questions.unit?.answer {
      return WeightUnit(spelling: answer.rawValue) ?? .kilograms
    }
    guard let unit = preview.rows.first?.weighIn.weight.unit else { return diaryUnit }
    return unit == diaryUnit.storedUnit ? diaryUnit : unit
  }

  /// The dates of the first and the last new weigh-in. It is empty if there are none.
  private static func span(of parts: [ImportPreview]) -> String {
    let dates = parts.flatMap { [$0.rows.first, $0.rows.last] }.compactMap {
      $0?.weighIn.moment.date
    }
    guard let first = dates.min(), let last = dates.max() else { return "" }
    return "\(first.text) – \(last.text)"
  }

  /// `names` says whose each of the parts is, if they are a household's.
  private static func sections(
    of preview: ImportPreview, parts: [ImportPreview], names: [String], unit: WeightUnit
  )
    -> [Section]
  {
    func line(for weighIn: WeighIn) -> String {
      let parts: [String?] = [
        weighIn.moment.text, weighIn.weight.text(in: unit), weighIn.bodyFat?.text,
      ]
      return parts.compactMap { $0 }.joined(separator: " · ")
    }
    // Of a household, each person's first row is listed.
    let firstOfEach = zip(names, parts).compactMap { name, part in
      part.rows.first.map { [line(for: $0.weighIn), name].filter { !$0.isEmpty } }
    }
    let firstRows =
      parts.count == 1
      ? Section(tr("First Rows"), items: parts[0].rows) { line(for: $0.weighIn) }
      : Section(tr("First Rows"), items: firstOfEach) { $0.joined(separator: " · ") }
    let unusual = parts.flatMap(\.unusual)
    // While no table is read, the chooser of columns says what is missing.
    let skipped = preview.sources.isEmpty ? [] : preview.skipped
    let unusualTitle = trn("{count} Unusual Reading", "{count} Unusual Readings", unusual.count)
    let skippedTitle = trn("{count} Row Not Read", "{count} Rows Not Read", skipped.count)
    let ignoredColumnsLines =
      preview.ignoredColumns.isEmpty ? [] : [preview.ignoredColumns.joined(separator: ", ")]
    let sections = [
      firstRows,
      Section(unusualTitle, items: unusual, isWarning: true, line: line),
      Section(skippedTitle, items: skipped, isWarning: true, line: \.shortText),
      Section(tr("Columns Not Kept"), items: ignoredColumnsLines) { $0 },
    ]
    return sections.compactMap { $0 }
  }
}

extension ImportTally {
  /// A phrase for each kind of thing that is new, with the weigh-ins first.
  fileprivate var gainTexts: [String] {
    let texts = [
      (weighIns, trn("{count} new weigh-in", "{count} new weigh-ins", weighIns)),
      (measurements, trn("{count} new measurement", "{count} new measurements", measurements)),
      (events, trn("{count} new event", "{count} new events", events)),
      (
        completions,
        trn(
          "{count} weigh-in gains body fat or a note", "{count} weigh-ins gain body fat or a note",
          completions)
      ),
    ]
    return texts.filter { count, _ in count > 0 }.map { _, text in text }
  }

  fileprivate var duplicatesText: String {
    guard duplicates > 0 else { return "" }
    return trn("{count} duplicate is left out", "{count} duplicates are left out", duplicates)
  }
}

extension FileProblem {
  /// Names the file without its folder, because a path in the sandbox means nothing to the user.
  fileprivate var shortText: String { message(callingFile: Files.name(of: file)) }
}
