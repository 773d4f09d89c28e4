import GTKSupport
import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import Platform

/// Reads files, shows what importing them would do, and imports them. Each of those three steps runs
/// off the main thread, and closing the dialog cancels it.
@MainActor
final class ImportDialog: Owner, DialogDelegate {
  /// Reading the files again is shown as progress only if it takes longer than this.
  private static let quietSeconds = 0.4

  let lifetime = Lifetime()
  private let session: Session
  private let household: OpenHousehold
  private let undo: UndoController
  private let feedback: Feedback
  private let progressTimer = Timer()
  private let queue = WorkQueue()
  private let activityLabel = Label(styles: "faint")
  private let progressBar = ProgressBar(accessibleName: tr("Progress"))
  private let progressBox: Box
  private let previewView = ImportPreviewView()
  private let dialog: Dialog

  private var paths: [String] = []
  private var files: ImportFiles?
  private var summary: ImportSummary?
  /// The progress of the step that is running. A result from any other step is out of date.
  private var currentStep: WorkProgress?

  init(
    session: Session, household: OpenHousehold, dialogs: DialogStack, undo: UndoController,
    feedback: Feedback
  ) {
    self.session = session
    self.household = household
    self.feedback = feedback
    self.undo = undo
    progressBox = Box(column: [activityLabel, progressBar], spacing: 8)
    dialog = Dialog(
      in: dialogs, title: tr("Import"), confirm: tr("Import"), width: 480,
      body: [progressBox, previewView.box])
    dialog.delegate = self
    dialog.confirmButton.onClick(owner: self) { $0.importRows() }
    previewView.weightsRevealed.connect(owner: self) { $0.dialog.card.focus() }
    previewView.controls.optionsChanged.connect(owner: self) { $0.makePreview() }
    previewView.columnsSection.choicesChanged.connect(owner: self) { $0.readFiles() }
    previewView.peopleSection.destinationsChanged.connect(owner: self) { $0.makePreview() }
    previewView.textSection.encodingChanged.connect(owner: self) { $0.readFiles() }
  }

  /// Starts to read the files, in place of any import that is open.
  func open(_ paths: [String]) {
    dialog.close()
    var options = ImportOptions(zone: .local, today: SystemClock.today)
    options.usualUnit = session.diary.unit
    previewView.controls.options = options
    previewView.reset(
      showsWeights: session.diary.settings.calmMode.showsReadings, ownKinds: ownKinds)
    self.paths = paths
    readFiles()
    dialog.open()
  }

  func dialogDidClose() {
    currentStep?.cancel()
    currentStep = nil
    progressTimer.stop()
    files = nil
    summary = nil
    previewView.clearChart()
  }

  // MARK: Reading

  private var ownKinds: [MeasurementKind] { session.diary.records.allKinds.filter(\.isOwn) }

  /// Reads the files, which is done again each time the user chooses an encoding or a column's role.
  private func readFiles() {
    files = nil
    summary = nil
    if previewView.box.isVisible {
      dialog.keepTopInPlace()
      progressTimer.start(seconds: Self.quietSeconds, owner: self) {
        $0.showProgress(tr("Reading…"))
      }
    } else {
      showProgress(tr("Reading…"))
    }
    let step = beginStep()
    let paths = paths
    let options = ReadingOptions(
      encoding: previewView.textSection.encoding, columns: previewView.columnsSection.choices,
      ownKinds: ownKinds)
    queue.run(owner: self) {
      try ImportFiles(reading: paths, options: options, progress: step)
    } then: { importer, result in
      if step === importer.currentStep { importer.finishReading(result) }
    }
  }

  private func finishReading(_ result: Result<ImportFiles, any Error>) {
    switch result {
    case .success(let files):
      self.files = files
      makePreview()
    case .failure(let error):
      endStep(error: error)
      // Once the chooser has been used, it stays, so that a choice can always be taken back.
      let isChooserInUse = previewView.textSection.encoding != nil
      if isChooserInUse || (error as? FileProblem)?.mayBeDueToEncoding == true {
        previewView.showEncodingChooserAlone()
      }
    }
  }

  // MARK: The preview

  private func makePreview() {
    guard let files else { return }
    let step = beginStep()
    let options = previewView.controls.options
    let diary = session.diary
    let folder = session.folder
    let shownGroups = previewView.peopleSection.groupIDs
    let destinations = previewView.peopleSection.destinations
    queue.run(owner: self) {
      let preview = try files.preview(
        options, against: diary.history, records: diary.records, progress: step)
      let groups = preview.groups.prefix(ImportGroup.mostOffered).map(\.id)
      let household =
        groups.count > 1
        ? try HouseholdImport(
          preview, destinations: Set(groups) == Set(shownGroups) ? destinations : nil,
          from: DiaryOperations(folder: folder)) : nil
      return ImportSummary(
        preview, household: household, outlines: files.outlines, diaryUnit: diary.unit,
        today: options.today)
    } then: { importer, result in
      if step === importer.currentStep { importer.showPreview(result) }
    }
  }

  private func showPreview(_ result: Result<ImportSummary, any Error>) {
    let isFirstPreview = !previewView.box.isVisible
    summary = try? result.get()
    endStep(error: result.failure)
    if let summary {
      previewView.show(summary)
      dialog.card.setAccessibleDescription("\(summary.headline). \(summary.sourceText)")
      dialog.card.announce(summary.headline)
    }
    guard isFirstPreview else { return }
    if summary?.hasChanges == false, summary?.needsColumnsChosen == true {
      previewView.columnsSection.focusFirstChooser()
    } else {
      dialog.confirmButton.focus()
    }
  }

  // MARK: Importing

  private func importRows() {
    guard let preview = summary?.preview else { return }
    if let destinations = previewView.peopleSection.destinations {
      return importHousehold(preview, to: destinations)
    }
    let step = beginImporting()
    session.perform(owner: self) {
      try $0.importRows(of: preview, progress: step)
    } then: { importer, result in
      guard let outcome = importer.finishImporting(result, step: step) else { return }
      importer.undo.offerUndo(of: .success(outcome.change), message: Self.message(for: [outcome]))
    }
  }

  private func importHousehold(
    _ preview: ImportPreview, to destinations: [ImportGroup.ID: ImportDestination]
  ) {
    if previewView.peopleSection.focusMissingName() {
      return dialog.showFailure(HouseholdError.nameMissing)
    }
    let step = beginImporting()
    let folder = session.folder
    household.perform(owner: self) { household in
      // The plan is made again, since new people's names may have been typed after the preview.
      let plan = try HouseholdImport(
        preview, destinations: destinations, from: DiaryOperations(folder: folder))
      return try household.importShares(of: plan, progress: step)
    } then: { importer, result in
      importer.session.refresh()
      guard let outcomes = importer.finishImporting(result, step: step) else { return }
      let message = Self.message(for: outcomes.map(\.outcome))
      importer.feedback.toasts.show(message, button: tr("Undo"), owner: importer) {
        $0.undoHouseholdImport(outcomes)
      }
    }
  }

  private func undoHouseholdImport(_ outcomes: [PersonImportOutcome]) {
    household.perform(owner: self) {
      try $0.undo(outcomes)
    } then: { importer, result in
      importer.session.refresh()
      switch result {
      case .success(let reversal):
        importer.feedback.toasts.show(reversal?.message ?? tr("There is nothing to undo."))
      case .failure(let error):
        importer.feedback.showFailure(error)
      }
    }
  }

  private func beginImporting() -> WorkProgress {
    showProgress(tr("Importing…"))
    previewView.box.isVisible = false
    return beginStep()
  }

  /// Closes the dialog, or shows why the import failed. If the user cancelled too late, the outcome
  /// is still returned, so that a toast can tell of the import and offer to undo it.
  private func finishImporting<Outcome>(_ result: Result<Outcome, any Error>, step: WorkProgress)
    -> Outcome?
  {
    guard step === currentStep else { return try? result.get() }
    if let error = result.failure {
      previewView.box.isVisible = true
      endStep(error: error)
    } else {
      dialog.close()
    }
    return try? result.get()
  }

  private static func message(for outcomes: [ImportOutcome]) -> String {
    ImportTally(of: outcomes.map(\.preview)).doneSentences.prefix(2).joined(separator: " ")
  }

  // MARK: Progress

  private func showProgress(_ activity: String) {
    activityLabel.text = activity
    progressBar.fraction = 0
    progressBox.isVisible = true
  }

  /// Cancels the step that is running, and returns the progress for a new one.
  private func beginStep() -> WorkProgress {
    currentStep?.cancel()
    let step = WorkProgress(owner: self) { importer, fraction in
      importer.progressBar.fraction = fraction
    }
    currentStep = step
    dialog.confirmButton.isSensitive = false
    return step
  }

  private func endStep(error: (any Error)?) {
    currentStep = nil
    progressTimer.stop()
    progressBox.isVisible = false
    dialog.showFailure(error)
    dialog.confirmButton.isSensitive = summary?.hasChanges == true
  }
}
