import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// One entry beside its calendar month, with any changes to it that another computer made and lost.
@MainActor
final class DetailsDialog {
  private let session: Session
  private let dialog: Dialog
  private let weight = Label(styles: "headline", "numeric", alignment: 0.5)
  private let moment = Label(styles: "faint", alignment: 0.5, wraps: true)
  private let extras = Label(styles: "numeric", alignment: 0.5, wraps: true)
  private let note = Label(styles: "card", "panel", wraps: true)
  private let monthTitle = Label(styles: "heading")
  private let monthCount = Label(styles: "faint", alignment: 1, wraps: true)
  private let stats = (0..<4).map { _ in Stat() }
  private let setAside = RowList(named: tr("Changed on Two Computers"))
  private let setAsideSection: Box
  private let editButton = Button(tr("Edit"))
  private var entry: Entry?
  private var openedAt = 0.0

  init(session: Session, dialogs: DialogStack, commands: any EntryCommands) {
    self.session = session
    let deleteButton = Button(tr("Delete"), styles: "destructive-action")
    setAsideSection = Box(
      section: tr("Changed on Two Computers"),
      remark: tr("Two changes were made while the computers were apart. This one was set aside."),
      setAside)
    let figures = Box(column: [Columns(stats.map(\.box)).box], spacing: 0, styles: "card", "panel")
    dialog = Dialog(
      in: dialogs, title: tr("Weigh-In"), width: 420,
      body: [
        Box(column: [weight, moment, extras], spacing: 3), note,
        Box(column: [Box(row: [monthTitle, monthCount]), figures], spacing: 8), setAsideSection,
        Columns([deleteButton, editButton]).box,
      ])
    for label in [moment, extras] { label.centreLines() }
    editButton.onClick { [unowned self, unowned commands] in entry.map(commands.edit) }
    deleteButton.onClick { [unowned self, unowned commands] in
      // The second half of a double click on a row may land here.
      if SystemClock.uptime - openedAt > Appearance.doubleClickSeconds + 0.1 {
        entry.map(commands.delete)
      }
    }
    dialog.onUncover = { [unowned self] in update() }
    dialog.card.onKey { [unowned self, unowned commands] key, _ in
      if key == "Delete" { entry.map(commands.delete) }
      return key == "Delete"
    }
    // While it is covered it waits, as closing would take the dialog above with it.
    session.observe { [unowned self] in if dialog.isOnTop { update() } }
  }

  func open(_ entry: Entry) {
    (self.entry, openedAt) = (entry, SystemClock.uptime)
    setAsideSection.isVisible = false
    update()
    if self.entry != nil { dialog.open(focusing: editButton) }
  }

  private func update() {
    let (diary, unit) = (session.diary, session.diary.unit)
    entry = entry.flatMap { diary.history.entry($0.id) }
    guard let entry, let month = Statistics(diary.history[entry.date.calendarMonth.days]) else {
      return dialog.close()
    }
    weight.text = entry.weight.text(in: unit)
    moment.text = [entry.date.longText, entry.moment.time?.text].compactMap { $0 }.joined(
      separator: ", ")
    let trend = diary.trend.hasEnoughDays ? diary.trend.smoothedKilograms(on: entry.date) : nil
    let parts = [
      trend.map { tr("Trend {value}", Figure(kilograms: $0, in: unit).text) },
      entry.weighIn.bodyFat.map { tr("Body fat {value}", $0.text) },
      entry.weight.unit == unit.storedUnit
        ? nil : tr("Entered as {weight}", entry.weight.text(in: entry.weight.unit)),
    ].compactMap { $0 }
    extras.show(parts.isEmpty ? nil : parts.joined(separator: parts.count > 2 ? "\n" : " · "))
    note.show(entry.weighIn.note)
    monthTitle.text = entry.date.calendarMonth.text
    monthCount.text = trn("{count} weigh-in", "{count} weigh-ins", month.count)
    stats[0].show(tr("Average"), month.mean(in: unit).text)
    stats[1].show(tr("Lowest"), month.lowest.weight.text(in: unit))
    stats[2].show(tr("Highest"), month.highest.weight.text(in: unit))
    stats[3].show(tr("Change"), month.count > 1 ? month.change(in: unit).signedText : nil)
    dialog.card.setAccessibleDescription(
      "\(entry.weight.figure(in: unit).spokenText), \(moment.text)")
    session.perform {
      try $0.revisionsSetAside(for: entry.id)
    } then: { [unowned self] result in
      guard self.entry?.id == entry.id else { return }
      let revisions = (try? result.get()) ?? []
      setAside.setRows(revisions.map(row))
      setAsideSection.isVisible = !revisions.isEmpty
    }
  }

  private func row(for revision: Revision) -> Widget {
    let restore = Button(revision.isDeletion ? tr("Delete") : tr("Restore"))
    restore.onClick { [unowned self] in
      session.perform {
        try $0.takeUp(revision)
      } then: { [unowned self] in
        dialog.showFailure($0.failure)
        editButton.focus()
      }
    }
    guard let weighIn = revision.weighIn else { return ActionRow(tr("Deleted"), suffix: restore) }
    let details = [
      weighIn.moment.text, weighIn.bodyFat.map { tr("Body fat {value}", $0.text) }, weighIn.note,
    ]
    return ActionRow(
      weighIn.weight.text(in: session.diary.unit),
      subtitle: details.compactMap { $0 }.joined(separator: "\n"), suffix: restore)
  }
}
