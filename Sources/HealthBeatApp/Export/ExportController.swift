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
  private let dialogs: DialogStack
  private let feedback: Feedback
  private lazy var reportDialog = makeReportDialog()

  init(session: Session, window: Window, dialogs: DialogStack, feedback: Feedback) {
    self.session = session
    self.window = window
    self.dialogs = dialogs
    self.feedback = feedback
  }

  func exportDiary(as format: ExportFormat) {
    let diary = session.diary
    saveFile(title: tr("Export"), name: tr("Weight Diary"), suffix: format.rawValue) {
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

  /// Asks for the period, and then for the file or the printer.
  func startReport(to destination: ReportDialog.Destination) { reportDialog.open(for: destination) }

  private func makeReportDialog() -> ReportDialog {
    let dialog = ReportDialog(session: session, dialogs: dialogs)
    dialog.confirmed.connect(owner: self) { controller, request in
      switch request.destination {
      case .printer: controller.printReport(of: request.period)
      case .file: controller.saveReport(of: request.period)
      }
    }
    return dialog
  }

  private func saveReport(of period: ClosedRange<LocalDate>) {
    let diary = session.diary
    let today = session.today
    saveFile(title: tr("Save Report"), name: tr("Weight Report"), suffix: "pdf") { exporter, path in
      try exporter.save(Report(of: diary, period: period, today: today).pdf(), to: path)
    }
  }

  private func printReport(of period: ClosedRange<LocalDate>) {
    let diary = session.diary
    let today = session.today
    var report: Report?
    var reportError: (any Error)?
    do {
      try window.print(title: tr("Weight Report")) { width, height in
        do {
          let paper = Size(width: width, height: height)
          report = try Report(of: diary, period: period, today: today, fitting: paper)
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
    } catch {
      feedback.showFailure(error)
    }
  }

  // MARK: Files

  /// Asks where to save, suggesting `name` with today's date, and runs `write` on another thread.
  private func saveFile(
    title: String, name: String, suffix: String,
    write: @escaping @Sendable (Exporter, _ path: String) throws -> Void
  ) {
    let choice = FileChoice.newFile(suggestedName: "\(name) \(session.today).\(suffix)")
    window.choose(choice, title: title, owner: self) { controller, path in
      controller.session.export(owner: controller) { exporter in
        try write(exporter, path)
      } then: { controller, result in
        switch result {
        case .success: controller.feedback.toasts.show(tr("Saved “{file}”", Files.name(of: path)))
        case .failure(let error): controller.feedback.showFailure(error)
        }
      }
    }
  }
}
