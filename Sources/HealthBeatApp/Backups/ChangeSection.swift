import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Some of the changes that a restore or a merge would make, in words.
struct ChangeSection: Equatable {
  struct Line: Equatable {
    /// The weigh-in's date, or the setting's name.
    let title: String
    /// Its value, or its old and new values.
    let detail: String
  }

  private static let mostLines = 4
  private static let longestNote = 60

  let title: String
  /// The first few changes. Weigh-ins are listed newest first.
  let lines: [Line]
  /// How many more there are.
  let unlistedCount: Int

  static func all(in plan: RestorePlan, diary: Diary) -> [ChangeSection] {
    let broughtBackTitle = trn(
      "{count} weigh-in will be brought back", "{count} weigh-ins will be brought back",
      plan.broughtBack.count)
    let sections = [
      removed(plan.removed, diary: diary),
      changed(plan.changed.map(\.restored), diary: diary),
      listing(plan.broughtBack, title: broughtBackTitle, diary: diary),
      settings(plan.settings, diary: diary),
    ]
    return sections.filter { !$0.lines.isEmpty }
  }

  static func all(in effect: MergeEffect, diary: Diary) -> [ChangeSection] {
    let sections = [
      removed(effect.removed, diary: diary),
      changed(effect.changed, diary: diary),
      settings(effect.settings, diary: diary),
      listing(effect.added, title: tr("Latest new weigh-ins"), diary: diary),
    ]
    return sections.filter { !$0.lines.isEmpty }
  }

  private static func removed(_ entries: [Entry], diary: Diary) -> ChangeSection {
    let title = trn(
      "{count} weigh-in will be removed", "{count} weigh-ins will be removed", entries.count)
    return listing(entries, title: title, diary: diary)
  }

  /// `entries` are as they will be afterwards.
  private static func changed(_ entries: [Entry], diary: Diary) -> ChangeSection {
    let title = trn(
      "{count} weigh-in will be changed", "{count} weigh-ins will be changed", entries.count)
    return section(title, entries: entries) { entry in
      let old = diary.history.entry(entry.id)?.weighIn ?? entry.weighIn
      let showsMoment = old.moment != entry.moment
      return changeText(
        from: text(of: old, withMoment: showsMoment, diary: diary),
        to: text(of: entry.weighIn, withMoment: showsMoment, diary: diary))
    }
  }

  private static func listing(_ entries: [Entry], title: String, diary: Diary) -> ChangeSection {
    section(title, entries: entries) { text(of: $0.weighIn, withMoment: false, diary: diary) }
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

  private static func section(_ title: String, entries: [Entry], detail: (Entry) -> String)
    -> ChangeSection
  {
    let lines = History(entries).suffix(mostLines).reversed().map { entry in
      Line(title: entry.moment.text, detail: detail(entry))
    }
    return ChangeSection(title: title, lines: lines, unlistedCount: entries.count - lines.count)
  }

  /// Calm mode leaves out the figures.
  private static func text(of weighIn: WeighIn, withMoment: Bool, diary: Diary) -> String {
    var parts = [withMoment ? weighIn.moment.text : nil]
    if diary.settings.calmMode.showsReadings {
      parts += [weighIn.weight.text(in: diary.unit), weighIn.bodyFat?.text]
    }
    parts.append(weighIn.note?.oneLineExcerpt(length: longestNote))
    return parts.compactMap { $0 }.joined(separator: " · ")
  }

  private static func changeText(from old: String, to new: String) -> String {
    old == new ? new : tr("Now: {old}", old) + "\n" + tr("Afterwards: {new}", new)
  }
}
