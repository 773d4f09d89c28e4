import GTKSupport
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

extension OpenHousehold {
  /// Whether a figure may be shown before it is known whose it is.
  var showsAnyonesReadings: Bool {
    people.allSatisfy { person in
      let session = diary(of: person).session
      return session.isLoaded && session.diary.settings.calmMode.showsReadings
    }
  }
}

/// Shows in the window what the scales do: the live figure, a toast for what was saved, and a banner
/// for what waits. It builds nothing until there is something to show.
@MainActor
final class ScaleNews: Owner {
  /// The live figure goes when its scale has been silent for this long.
  private static let liveSeconds = 10.0

  let lifetime = Lifetime()
  /// Emitted with a weigh-in that has been saved in the diary in view.
  let entrySaved = Signal<EntryID>()
  private let person: Person
  private let household: OpenHousehold
  private let job: ScaleJob
  private let dialogs: DialogStack
  private let feedback: Feedback
  private let overlay: Overlay
  private let bannerSlot: Box
  private let liveTimer = Timer()
  private var liveLabel: Label?
  private var banner: (box: Box, label: Label)?
  private var passkeyDialog: PasskeyDialog?
  private lazy var waitingDialog = makeWaitingDialog()

  /// `person` is whose diary is in view.
  init(
    of job: ScaleJob, for person: Person, in household: OpenHousehold, overlay: Overlay,
    bannerSlot: Box, dialogs: DialogStack, feedback: Feedback
  ) {
    self.job = job
    self.person = person
    self.household = household
    self.overlay = overlay
    self.bannerSlot = bannerSlot
    self.dialogs = dialogs
    self.feedback = feedback
    job.changed.connect(owner: self) { $0.update() }
    job.weighing.connect(owner: self) { $0.showLive($1) }
    job.saved.connect(owner: self) { $0.announce($1) }
    job.failed.connect(owner: self) { $0.feedback.toasts.show($1.explanation) }
    session.diaryChanged.connect(owner: self) { news in
      // Sync may have brought a waiting reading from a computer that has saved it.
      if !news.job.waiting.isEmpty { news.job.reloadSoon() }
    }
    update()
  }

  private var session: Session { household.diary(of: person).session }

  /// The program may have only just started, so this first looks at what waits.
  func askAboutWaiting() {
    job.perform(owner: self, { _ in }) { news, _ in
      if !news.job.waiting.isEmpty, !news.job.needsPasskey { news.waitingDialog.open() }
    }
  }

  private func update() {
    if job.needsPasskey {
      passkeyDialog = passkeyDialog ?? PasskeyDialog(job: job, dialogs: dialogs)
    }
    passkeyDialog?.setOpen(job.needsPasskey)
    let count = job.waiting.count
    guard count > 0 || banner != nil else { return }
    let (box, label) = banner ?? makeBanner()
    let text = trn(
      "{count} weigh-in from the scale is waiting.",
      "{count} weigh-ins from the scale are waiting.", count)
    let isNews = count > 0 && text != label.text
    box.isVisible = count > 0
    label.text = text
    if isNews { box.announce(text) }
  }

  private func showLive(_ weight: Weight?) {
    guard let weight else {
      liveLabel?.isVisible = false
      return
    }
    let label = liveLabel ?? makeLiveLabel()
    label.show(
      household.showsAnyonesReadings ? weight.text(in: session.diary.unit) : tr("Weighing…"))
    liveTimer.start(seconds: Self.liveSeconds, owner: self) { $0.showLive(nil) }
  }

  private func announce(_ readings: [SavedReading]) {
    guard let last = readings.last, let owner = household.person(last.person.id) else { return }
    let showsFigure = [person, owner].allSatisfy {
      household.diary(of: $0).session.diary.settings.calmMode.showsReadings
    }
    let text = readings.savedText(naming: household.hasSeveralPeople, withFigure: showsFigure)
    feedback.toasts.show(text, button: tr("Undo"), owner: self) { $0.undo(readings) }
    guard owner.id == person.id, readings.count == 1 else { return }
    session.reread(owner: self) { $0.entrySaved.emit(last.id) }
  }

  private func undo(_ readings: [SavedReading]) {
    household.perform(owner: self) { household in
      try readings.reversed().compactMap {
        try household.operations(for: $0.person.id).undo($0.change)
      }
    } then: { news, result in
      switch result {
      case .success(let reversals):
        news.feedback.toasts.show(reversals.last?.message ?? tr("There is nothing to undo."))
      case .failure(let error):
        news.feedback.showFailure(error)
      }
    }
  }

  // MARK: Building

  private func makeLiveLabel() -> Label {
    let label = Label(styles: "osd", "numeric", "live-weight", alignment: .centre)
    label.align(horizontally: .centre, vertically: .start)
    label.receivesPointer = false
    overlay.add(label, owner: self)
    liveLabel = label
    return label
  }

  private func makeBanner() -> (box: Box, label: Label) {
    let label = Label(wraps: true)
    let button = Button(tr("Review…"))
    button.align(vertically: .centre)
    button.onClick(owner: self) { $0.waitingDialog.open() }
    let box = Box(row: [label, button])
    box.setStyle("scale-banner")
    bannerSlot.append(box, owner: self)
    banner = (box, label)
    return (box, label)
  }

  private func makeWaitingDialog() -> WaitingDialog {
    let dialog = WaitingDialog(job: job, household: household, session: session, dialogs: dialogs)
    dialog.assigned.connect(owner: self) { $0.announce([$1]) }
    return dialog
  }
}
