import GTKSupport
import HealthBeatChart
import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Sends things out of the application: the diary as a file, the report, and pictures of the graph.
@MainActor
final class ExportController: Owner {
  private nonisolated static let pictureSize = Size(width: 1280, height: 720)
  /// A PNG has twice as many pixels each way, so that it is sharp on any screen.
  private nonisolated static let pngScale = 2.0

  let lifetime = Lifetime()
  private let session: Session
  /// The parent of the file chooser and the print dialog.
  private let window: Window
  private let state: StoredState
  private let dialogs: DialogStack
  private let feedback: Feedback
  private lazy var reportDialog = makeReportDialog()

  init(
    session: Session, window: Window, state: StoredState, dialogs: DialogStack, feedback: Feedback
  ) {
    self.session = session
    self.window = window
    self.state = state
    self.dialogs = dialogs
    self.feedback = feedback
  }

  func exportDiary(as format: ExportFormat) {
    let diary = session.diary
    saveFile(title: tr("Export"), name: tr("Weight Diary"), suffix: format.suffix) {
      exporter, path in
      try exporter.export(diary, as: format, to: path)
    }
  }

  // MARK: The graph

  func saveGraph(_ scene: ChartView.Scene, as format: ChartFileFormat) {
    saveFile(title: tr("Save Graph"), name: tr("Weight Graph"), suffix: format.rawValue) {
      exporter, path in
      try exporter.save(Self.picture(of: scene, as: format), to: path)
    }
  }

  func copyGraph(_ scene: ChartView.Scene) {
    do {
      window.copyToClipboard(png: try Self.picture(of: scene, as: .png))
      feedback.toasts.show(tr("Graph copied"))
    } catch {
      feedback.showFailure(error)
    }
  }

  private nonisolated static func picture(of scene: ChartView.Scene, as format: ChartFileFormat)
    throws -> [UInt8]
  {
    let viewport = Viewport(size: pictureSize, scale: format == .png ? pngScale : 1)
    return try format.bytes(of: scene.data, days: scene.days, layers: scene.layers, on: viewport)
  }

  // MARK: The report

  func openReportDialog() { reportDialog.open() }

  private func makeReportDialog() -> ReportDialog {
    let dialog = ReportDialog(session: session, state: state, dialogs: dialogs)
    dialog.saveRequested.connect(owner: self) { controller, request in controller.save(request) }
    dialog.printRequested.connect(owner: self) { controller, request in controller.print(request) }
    return dialog
  }

  private func save(_ request: ReportRequest) {
    saveFile(title: tr("Save Report"), name: tr("Weight Report"), suffix: "pdf") { exporter, path in
      try exporter.save(request.report().pdf(), to: path)
    } then: { controller, path in
      controller.reportDialog.close()
      let message = Self.savedMessage(for: path)
      controller.feedback.toasts.show(message, button: tr("Open"), owner: controller) {
        $0.openFile(at: path)
      }
    }
  }

  private func print(_ request: ReportRequest) {
    var report: Report?
    var reportError: (any Error)?
    do {
      try window.print(title: tr("Weight Report")) { width, height in
        do {
          report = try request.report(fitting: Size(width: width, height: height))
        } catch {
          reportError = error
        }
        return report?.pageCount ?? 1
      } draw: { page, cairo in
        do {
          try report?.draw(page: page, on: Canvas(borrowing: cairo))
        } catch {
          reportError = error
        }
      }
      if let reportError { throw reportError }
      // No report is made if the user cancels the print dialog.
      if report != nil { reportDialog.close() }
    } catch {
      feedback.showFailure(error)
    }
  }

  // MARK: Files

  /// Asks where to save, suggesting `name` with today's date, and runs `write` on another thread.
  /// Once the file is written it calls `finish`, which by default says so in a toast.
  private func saveFile(
    title: String, name: String, suffix: String,
    write: @escaping @Sendable (Exporter, _ path: String) throws -> Void,
    then finish: @escaping @MainActor (ExportController, _ path: String) -> Void = {
      controller, path in controller.feedback.toasts.show(savedMessage(for: path))
    }
  ) {
    let choice = FileChoice.newFile(suggestedName: session.suggestedFileName(name, suffix: suffix))
    window.choose(choice, title: title, owner: self) { controller, path in
      controller.session.export(owner: controller) { exporter in
        try write(exporter, path)
      } then: { controller, result in
        switch result {
        case .success: finish(controller, path)
        case .failure(let error): controller.feedback.showFailure(error)
        }
      }
    }
  }

  private static func savedMessage(for path: String) -> String {
    tr("Saved “{file}”", Files.name(of: path))
  }

  private func openFile(at path: String) {
    window.openFile(at: path, owner: self) { controller, error in
      controller.feedback.showFailure(error)
    }
  }
}
