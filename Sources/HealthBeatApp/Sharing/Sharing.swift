import GTKSupport
import HealthBeatChart
import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import Platform

/// Everything that leaves the diary: exports, the report and pictures of the graph.
@MainActor
final class Sharing {
  private unowned let owner: MainWindow
  private let queue = WorkQueue()

  init(from owner: MainWindow) { self.owner = owner }

  private var session: Session { owner.session }
  private var exporter: Exporter { Exporter(diaryFolder: session.folder) }

  func export(as format: ExportFormat) {
    save(title: tr("Export"), name: tr("Weight Diary"), suffix: format.rawValue) {
      [diary = session.diary, exporter] path in
      try exporter.export(diary, as: format, to: path)
    }
  }

  /// Asks for the period, and then where to save or what to print on.
  func offerReport(printing: Bool) {
    reportDialog.open(confirm: printing ? tr("Print…") : tr("Save…")) { [unowned self] period in
      if printing { return printReport(of: period) }
      save(title: tr("Save Report"), name: tr("Weight Report"), suffix: "pdf") {
        [diary = session.diary, today = session.today, exporter] path in
        try exporter.save(Report(of: diary, period: period, today: today).pdf(), to: path)
      }
    }
  }

  func saveGraph(_ scene: ChartView.Scene, as format: ChartFileFormat) {
    save(title: tr("Save Graph"), name: tr("Weight Graph"), suffix: format.rawValue) {
      [exporter] path in
      try exporter.save(Self.picture(of: scene, as: format), to: path)
    }
  }

  func copyGraph(_ scene: ChartView.Scene) {
    do {
      owner.window.copyToClipboard(png: try Self.picture(of: scene, as: .png))
      owner.toasts.show(tr("Graph copied"))
    } catch {
      owner.report(error)
    }
  }

  /// Files that are being written must be finished before the program ends.
  func waitForWork() { queue.wait() }

  private lazy var reportDialog = ReportDialog(session: session, dialogs: owner.dialogs)

  private nonisolated static func picture(of scene: ChartView.Scene, as format: ChartFileFormat)
    throws
    -> [UInt8]
  {
    let page = Viewport(size: Size(width: 1280, height: 720), scale: format == .png ? 2 : 1)
    return try format.bytes(of: scene.data, days: scene.days, layers: scene.layers, on: page)
  }

  private func printReport(of period: ClosedRange<LocalDate>) {
    var report: Report?
    var drawingError: (any Error)?
    let (diary, today) = (session.diary, session.today)
    do {
      try owner.window.print(title: tr("Weight Report")) { width, height in
        report = try? Report(
          of: diary, period: period, today: today, fitting: Size(width: width, height: height))
        return report?.pageCount ?? 1
      } draw: { page, cairo in
        do {
          try report?.draw(page: page, on: Canvas(borrowing: cairo))
        } catch {
          drawingError = error
        }
      }
      if let drawingError { throw drawingError }
    } catch {
      owner.report(error)
    }
  }

  private func save(
    title: String, name: String, suffix: String, write: @escaping @Sendable (String) throws -> Void
  ) {
    owner.window.choose(.newFile(name: "\(name) \(session.today).\(suffix)"), title: title) {
      [unowned self] paths in
      queue.run {
        try write(paths[0])
      } then: { [unowned self] result in
        if let error = result.failure {
          owner.report(error)
        } else {
          owner.toasts.show(tr("Saved “{file}”", Files.name(of: paths[0])))
        }
      }
    }
  }
}
