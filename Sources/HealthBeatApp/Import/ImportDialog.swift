import GTKSupport
import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Reads files, shows what importing them would do, and imports them. Each of those three steps runs
/// off the main thread, and closing the dialog cancels it.
@MainActor
final class ImportDialog: Owner, DialogDelegate {
  let lifetime = Lifetime()
  private let session: Session
  private let undo: UndoController
  private let queue = WorkQueue()
  private let activityLabel = Label(styles: "faint")
  private let progressBar = ProgressBar(accessibleName: tr("Progress"))
  private let progressBox: Box
  private let previewView = ImportPreviewView()
  private let dialog: Dialog

  private var paths: [String] = []
  private var files: ImportFiles?
  private var preview: ImportPreview?
  /// The progress of the step that is running. A result from any other step is out of date.
  private var currentStep: WorkProgress?

  init(session: Session, dialogs: DialogStack, undo: UndoController) {
    self.session = session
    self.undo = undo
    progressBox = Box(column: [activityLabel, progressBar], spacing: 8)
    dialog = Dialog(
      in: dialogs, title: tr("Import"), confirm: tr("Import"), width: 480,
      body: [progressBox, previewView.box])
    dialog.delegate = self
    dialog.confirmButton.onClick(owner: self) { $0.importRows() }
    previewView.weightsRevealed.connect(owner: self) { $0.dialog.card.focus() }
    previewView.controls.optionsChanged.connect(owner: self) { $0.makePreview() }
    previewView.controls.columnsChanged.connect(owner: self) { $0.readFiles() }
    previewView.textSection.encodingChanged.connect(owner: self) { $0.readFiles() }
  }

  /// Starts to read the files, in place of any import that is open.
  func open(_ paths: [String]) {
    dialog.close()
    var options = ImportOptions(zone: .local, today: SystemClock.today)
    options.usualUnit = session.diary.unit
    previewView.controls.options = options
    previewView.controls.columnChoices = []
    previewView.reset(showsWeights: session.diary.settings.calmMode.showsReadings)
    self.paths = paths
    readFiles()
    dialog.open()
  }

  func dialogDidClose() {
    currentStep?.cancel()
    currentStep = nil
    files = nil
    preview = nil
    previewView.clearChart()
  }

  // MARK: Reading

  /// Reads the files, which is done again each time the user chooses a text encoding.
  private func readFiles() {
    files = nil
    preview = nil
    showProgress(tr("Reading…"))
    let step = beginStep()
    let paths = paths
    let options = ReadingOptions(
      encoding: previewView.textSection.encoding, columns: previewView.controls.columnChoices,
      ownKinds: session.diary.records.allKinds.filter(\.isOwn))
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
      let isChooserInUse = previewView.box.isVisible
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
    queue.run(owner: self) {
      let preview = try files.preview(options, against: diary.history, progress: step)
      return ImportSummary(preview, diaryUnit: diary.unit, today: options.today)
    } then: { importer, result in
      if step === importer.currentStep { importer.showPreview(result) }
    }
  }

  private func showPreview(_ result: Result<ImportSummary, any Error>) {
    let isFirstPreview = !previewView.box.isVisible
    let summary = try? result.get()
    preview = summary?.preview
    endStep(error: result.failure)
    if let summary {
      previewView.show(summary)
      dialog.card.setAccessibleDescription("\(summary.headline). \(summary.sourceText)")
      dialog.card.announce(summary.headline)
    }
    if isFirstPreview { dialog.confirmButton.focus() }
  }

  // MARK: Importing

  private func importRows() {
    guard let preview else { return }
    showProgress(tr("Importing…"))
    let step = beginStep()
    previewView.box.isVisible = false
    session.perform(owner: self) {
      try $0.importRows(of: preview, progress: step)
    } then: { importer, result in
      importer.finishImport(result, wasCancelled: step !== importer.currentStep)
    }
  }

  private func finishImport(_ result: Result<ImportOutcome, any Error>, wasCancelled: Bool) {
    switch result {
    case .success(let outcome):
      // If the user cancelled too late, the toast still tells of the import and offers to undo it.
      if !wasCancelled { dialog.close() }
      let message = trn("Added {count} weigh-in.", "Added {count} weigh-ins.", outcome.addedCount)
      undo.offerUndo(of: .success(outcome.change), message: message)
    case .failure(let error):
      guard !wasCancelled else { return }
      previewView.box.isVisible = true
      endStep(error: error)
    }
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
    progressBox.isVisible = false
    dialog.showFailure(error)
    dialog.confirmButton.isSensitive = preview?.rows.isEmpty == false
  }
}
