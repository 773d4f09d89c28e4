import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Some of the changes that a restore or a merge would make, in words.
struct ChangeSection: Equatable {
  struct Line: Equatable {
    /// The item's date, or the setting's name.
    let title: String
    /// Its value, or its old and new values.
    let detail: String
  }

  private static let mostLines = 4

  let title: String
  /// The first few changes. Weigh-ins and records are listed newest first.
  let lines: [Line]
  /// How many more there are.
  let unlistedCount: Int

  static func all(in plan: RestorePlan, diary: Diary) -> [ChangeSection] {
    let entries = ItemWording(ofEntriesIn: diary)
    let records = ItemWording(ofRecordsIn: diary)
    let sections =
      losses(plan.entries, titles: plan.entries.titles, entries)
      + losses(plan.records, titles: plan.records.titles, records) + [
        listing(plan.entries.added, title: plan.entries.titles.added, entries),
        listing(plan.records.added, title: plan.records.titles.added, records),
        settings(plan.settings, diary: diary),
      ]
    return sections.filter { !$0.lines.isEmpty }
  }

  static func all(in effect: MergeEffect, diary: Diary) -> [ChangeSection] {
    let entries = ItemWording(ofEntriesIn: diary)
    let records = ItemWording(ofRecordsIn: diary)
    let sections =
      losses(effect.entries, titles: effect.entries.titles, entries)
      + losses(effect.records, titles: effect.records.titles, records) + [
        settings(effect.settings, diary: diary),
        listing(effect.entries.added, title: tr("Latest new weigh-ins"), entries),
        listing(effect.records.added, title: tr("Latest new measurements and events"), records),
      ]
    return sections.filter { !$0.lines.isEmpty }
  }

  /// The items that will be removed, and those that will be changed.
  private static func losses<Item>(
    _ changes: ItemChanges<Item>, titles: ChangeTitles, _ wording: ItemWording<Item>
  )
    -> [ChangeSection]
  {
    let changed = section(titles.changed, of: changes.changed, item: \.new, wording) { edit in
      let moments = [edit.old, edit.new].map { wording.moment($0)?.text ?? "" }
      let texts = zip(moments, [edit.old, edit.new]).map { moment, item in
        let parts = [moments[0] == moments[1] ? "" : moment, wording.detail(item)]
        return parts.filter { !$0.isEmpty }.joined(separator: " · ")
      }
      return changeText(from: texts[0], to: texts[1])
    }
    return [listing(changes.removed, title: titles.removed, wording), changed]
  }

  private static func listing<Item>(_ items: [Item], title: String, _ wording: ItemWording<Item>)
    -> ChangeSection
  {
    section(title, of: items, item: { $0 }, wording, detail: wording.detail)
  }

  private static func settings(_ changes: [SettingChange], diary: Diary) -> ChangeSection {
    let lines = changes.map { change in
      let isHidden = change.key == .goal && !diary.settings.calmMode.showsFigures
      let detail = changeText(
        from: change.key.text(ofStored: change.old, unit: diary.unit),
        to: change.key.text(ofStored: change.new, unit: diary.unit))
      return Line(title: change.key.title, detail: isHidden ? "" : detail)
    }
    return ChangeSection(title: tr("Settings that will change"), lines: lines, unlistedCount: 0)
  }

  private static func section<Element, Item>(
    _ title: String, of elements: [Element], item: (Element) -> Item, _ wording: ItemWording<Item>,
    detail: (Element) -> String
  ) -> ChangeSection {
    let latest = elements.sorted { item($0).precedes(item($1)) }.suffix(mostLines).reversed()
    let lines = latest.map { element in
      Line(title: wording.moment(item(element))?.text ?? "", detail: detail(element))
    }
    return ChangeSection(title: title, lines: lines, unlistedCount: elements.count - lines.count)
  }

  private static func changeText(from old: String, to new: String) -> String {
    old == new ? new : tr("Now: {old}", old) + "\n" + tr("Afterwards: {new}", new)
  }
}
