import HealthBeatChart
import HealthBeatExchange
import HealthBeatModel
import HealthBeatWording
import Platform

/// What the preview of an import says and draws. It is made off the main thread.
struct ImportSummary: Sendable {
  struct Section: Equatable {
    let title: String
    let lines: [String]
  }

  private static let shownLines = 5

  let preview: ImportPreview
  let headline: String
  let origin: String
  let chart: ChartData
  let sections: [Section]

  init(_ preview: ImportPreview, diaryUnit: WeightUnit, today: LocalDate) {
    self.preview = preview
    let rows = preview.rows
    // The figures are shown as the file has them, so that a wrong unit stands out.
    let unit =
      preview.questions.unit?.answer ?? (rows.first?.weighIn.weight.unit).map {
        $0 == diaryUnit.storedUnit ? diaryUnit : $0
      } ?? diaryUnit
    func line(_ weighIn: WeighIn) -> String {
      "\(weighIn.moment.text) · \(weighIn.weight.text(in: unit))"
    }
    func section<Item>(_ title: String, _ items: [Item], _ text: (Item) -> String) -> Section? {
      let rest = items.count - Self.shownLines
      let more = rest > 0 ? [trn("and {count} more", "and {count} more", rest)] : []
      return items.isEmpty
        ? nil : Section(title: title, lines: items.prefix(Self.shownLines).map(text) + more)
    }

    let history = History(
      rows.enumerated().map {
        Entry(id: $1.id, created: Stamp(clock: Int64($0), device: 0), weighIn: $1.weighIn)
      })
    chart = ChartData(Diary(history: history, settings: Settings(), localeUnit: unit), today: today)
    headline =
      rows.isEmpty
      ? tr("Nothing new to add") : trn("{count} new weigh-in", "{count} new weigh-ins", rows.count)
    origin = [
      preview.sourceTitle, history.days.map { "\($0.lowerBound.text) – \($0.upperBound.text)" },
      preview.duplicates > 0
        ? trn(
          "{count} duplicate is left out", "{count} duplicates are left out", preview.duplicates)
        : nil,
    ].compactMap { $0 }.joined(separator: "\n")
    sections = [
      section(tr("First Rows"), rows) { line($0.weighIn) },
      section(
        trn("{count} Unusual Reading", "{count} Unusual Readings", preview.unusual.count),
        preview.unusual, line),
      section(
        trn("{count} Row Not Read", "{count} Rows Not Read", preview.skipped.count), preview.skipped
      ) { $0.shortText },
      section(
        tr("Columns Not Kept"), preview.ignoredColumns.isEmpty ? [] : [preview.ignoredColumns]
      ) { $0.joined(separator: ", ") },
    ].compactMap { $0 }
  }
}

extension FileProblem {
  /// With the file's name alone, as the sandbox's paths mean nothing to a person.
  fileprivate var shortText: String { message(callingFile: Files.name(of: file)) }
}
