import GTKSupport
import HealthBeatChart
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

/// Shows what a sync folder would bring into the diary, and merges the two only if the user agrees.
@MainActor
final class JoinDialog: Owner, DialogDelegate {
  /// For text at 100%.
  private static let chartHeight = 180.0

  let lifetime = Lifetime()
  /// Emitted with the folder, and the profile in it, if the user says that it is another person's.
  let newPersonRequested = Signal<(folder: String, profile: Profile)>()
  private let session: Session
  private let sync: SyncScheduler
  private let feedback: Feedback
  private let headlineLabel = Label(styles: "title-3", wraps: true)
  private let sourceLabel = Label(remark: "")
  private let cautionLabel = Label(styles: "caution", wraps: true)
  private let newPersonButton = Button(tr("Add as a New Person…"))
  private let chart = ChartView(in: DrawingArea())
  private let chartFrame: Box
  private let changesView = ChangesView()
  private let remarkLabel = Label(remark: "")
  private let dialog: Dialog
  private var folder = ""
  private var offeredProfile = Profile()
  private var seemsToBeAnotherPerson = false

  init(session: Session, sync: SyncScheduler, dialogs: DialogStack, feedback: Feedback) {
    self.session = session
    self.sync = sync
    self.feedback = feedback
    chart.area.setContentSize(height: Self.chartHeight * Appearance.textScale)
    chartFrame = Box(column: [chart.area], spacing: 0, styles: "small-chart")
    chartFrame.clipToCorners()
    let heading = Box(column: [headlineLabel, sourceLabel], spacing: 3)
    dialog = Dialog(
      in: dialogs, title: tr("Join Sync Folder"), confirm: tr("Merge"), width: 480,
      body: [heading, cautionLabel, newPersonButton, chartFrame, remarkLabel, changesView.box])
    dialog.delegate = self
    newPersonButton.onClick(owner: self) {
      $0.newPersonRequested.emit(($0.folder, $0.offeredProfile))
    }
    dialog.confirmButton.onClick(owner: self) { join in
      join.dialog.close()
      join.startSyncing()
    }
  }

  /// Looks into the folder. If it has nothing that would change the diary, sync starts unasked.
  func open(_ path: String) {
    sync.preview(joining: path, owner: self) { join, result in
      switch result {
      case .success(let preview):
        join.folder = path
        join.seemsToBeAnotherPerson = preview.seemsToBeAnotherPerson
        if preview.effect.isEmpty, !preview.seemsToBeAnotherPerson {
          join.startSyncing()
        } else {
          join.show(preview)
        }
      case .failure(let error):
        join.feedback.showFailure(error)
      }
    }
  }

  func dialogDidClose() { chart.scene = nil }

  private func show(_ preview: JoinPreview) {
    let diary = session.diary
    headlineLabel.text = preview.headline
    sourceLabel.text = preview.sourceText
    cautionLabel.show(preview.cautionText)
    offeredProfile = preview.offeredProfile
    // Two people of about the same weight cannot be told apart, except by the user.
    newPersonButton.isVisible = seemsToBeAnotherPerson || preview.sharesNothing
    newPersonButton.setStyle("suggested-action", seemsToBeAnotherPerson)
    remarkLabel.text = preview.remarks.joined(separator: " ")
    changesView.show(ChangeSection.all(in: preview.effect, diary: diary))
    showChart(of: History(preview.effect.added))
    dialog.confirmButton.setStyle("suggested-action", !seemsToBeAnotherPerson)
    dialog.confirmButton.setStyle("destructive-action", seemsToBeAnotherPerson)
    let spoken = [preview.headline, preview.cautionText ?? preview.sourceText]
    dialog.card.setAccessibleDescription(spoken.joined(separator: ". "))
    dialog.open(focusing: seemsToBeAnotherPerson ? nil : dialog.confirmButton)
  }

  private func showChart(of arriving: History) {
    let diary = Diary(history: arriving, settings: Settings(), localeUnit: session.diary.unit)
    let data = ChartData(diary, today: session.today)
    let days = data.days(for: .all, layers: [])
    chart.scene = ChartView.Scene(data: data, days: days, layers: [.weighIns])
    chart.area.setAccessibleName(data.description(of: days))
    chartFrame.isVisible = !arriving.isEmpty && session.diary.settings.calmMode.showsReadings
  }

  private func startSyncing() {
    sync.setFolder(folder, acceptingHeldBack: seemsToBeAnotherPerson, owner: self) { join, error in
      if let error { join.feedback.showFailure(error) }
    }
  }
}
