import HealthBeatModel
import HealthBeatWording
import Platform

private let longestText = 60

/// How a list of changes words weigh-ins, or records. Calm mode leaves out the figures.
struct ItemWording<Item: DiaryItem> {
  let moment: (Item) -> Moment?
  /// What the item holds, without its moment.
  let detail: (Item) -> String
}

extension ItemWording<Entry> {
  init(ofEntriesIn diary: Diary) {
    moment = \.moment
    detail = { entry in
      let figures = [entry.weight.text(in: diary.unit), entry.weighIn.bodyFat?.text]
      let note = entry.weighIn.note?.oneLineExcerpt(length: longestText)
      let parts = (diary.settings.calmMode.showsReadings ? figures : []) + [note]
      return parts.compactMap { $0 }.joined(separator: " · ")
    }
  }
}

extension ItemWording<StoredRecord> {
  init(ofRecordsIn diary: Diary) {
    moment = \.content.moment
    detail = { stored in
      let meaning = RecordMeaning(stored.content)
      if case .measurement(let measurement) = meaning, !diary.settings.calmMode.showsReadings {
        return measurement.kind.title
      }
      return meaning.summary.oneLineExcerpt(length: 2 * longestText)
    }
  }
}
