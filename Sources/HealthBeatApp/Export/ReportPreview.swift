import GTKSupport
import HealthBeatChart
import HealthBeatWording
import Platform

/// A small picture of one page of the report, with buttons to turn the pages. The page is painted
/// on another thread, because a report with years of notes takes a while to lay out.
@MainActor
final class ReportPreview: Owner {
  /// The thread that paints the picture lets go of it before the main thread gets it.
  private struct Page: @unchecked Sendable {
    let picture: Picture
    let index: Int
    let pageCount: Int
  }

  /// The widest page that fits the dialog on a phone.
  private nonisolated static let width = 300.0
  private nonisolated static var scaleOfPaper: Double { width / Report.localPaper.width }
  private nonisolated static var size: Size {
    Size(width: width, height: (Report.localPaper.height * scaleOfPaper).rounded())
  }

  let lifetime = Lifetime()
  let box: Box
  /// Emitted if a page could not be painted.
  let failed = Signal<any Error>()

  private let queue = WorkQueue()
  private let area: DrawingArea
  private let cover: Widget
  private let pageLabel: Label
  private let arrows: ArrowButtons
  private var request: ReportRequest?
  private var page: Page?
  private var wantedPageIndex = 0
  private var isPainting = false
  private var needsAnotherPainting = false

  /// `interface` is report-dialog.ui.
  init(in interface: Interface) {
    box = interface["preview"]
    area = interface["page"]
    cover = interface["cover"]
    pageLabel = interface["page-number"]
    arrows = ArrowButtons(previous: interface["previous-page"], next: interface["next-page"])
    let uncoverButton: Button = interface["uncover"]

    area.setContentSize(width: Self.size.width, height: Self.size.height)
    area.onDraw(owner: self) { preview, cairo in
      if let page = preview.page { Canvas(borrowing: cairo).draw(page.picture) }
    }
    area.onScaleChange(owner: self) { $0.paint() }
    arrows.stepped.connect(owner: self) { preview, step in preview.turnPages(by: step) }
    uncoverButton.onClick(owner: self) { $0.uncover() }
  }

  /// Empties the preview. While it is covered, it shows a button in place of any page.
  func reset(isCovered: Bool) {
    setCovered(isCovered)
    wantedPageIndex = 0
    show(nil)
  }

  /// Nil leaves a blank sheet.
  func show(_ newRequest: ReportRequest?) {
    request = newRequest
    paint()
  }

  private func uncover() {
    setCovered(false)
    paint()
  }

  private func setCovered(_ isCovered: Bool) {
    cover.isVisible = isCovered
    cover.parent?.setStyle("covered", isCovered)
  }

  private func turnPages(by count: Int) {
    wantedPageIndex = max(0, wantedPageIndex + count)
    paint()
  }

  /// Changes that come while a page is being painted are taken together in one more painting.
  private func paint() {
    needsAnotherPainting = isPainting
    guard let request, !cover.isVisible else { return display(nil) }
    guard !isPainting else { return }
    isPainting = true
    queue.run(owner: self) { [index = wantedPageIndex, scale = area.scale] in
      try Self.paintPage(index, of: request, scale: scale)
    } then: { preview, result in
      preview.isPainting = false
      guard !preview.needsAnotherPainting else { return preview.paint() }
      preview.display(try? result.get())
      if let error = result.failure { preview.failed.emit(error) }
    }
  }

  /// Paints the last page if the report has too few for `index`.
  private nonisolated static func paintPage(_ index: Int, of request: ReportRequest, scale: Double)
    throws -> Page
  {
    let report = try request.report()
    let index = min(index, report.pageCount - 1)
    var drawing: Result<Void, any Error>?
    let picture = Picture(size: size, scale: scale) { canvas in
      canvas.fill([Rect(size: size)], with: .white)
      canvas.within(Rect(size: size), scaledBy: scaleOfPaper) { sheet in
        drawing = Result { try report.draw(page: index, on: sheet) }
      }
    }
    try drawing?.get()
    return Page(picture: picture, index: index, pageCount: report.pageCount)
  }

  private func display(_ newPage: Page?) {
    page = newPage
    area.redraw()
    let index = newPage?.index ?? 0
    let pageCount = newPage?.pageCount ?? 0
    wantedPageIndex = index
    pageLabel.text =
      newPage == nil ? "" : tr("Page {page} of {pages}", (index + 1).text, pageCount.text)
    arrows.isVisible = pageCount > 1
    arrows.update(hasPrevious: index > 0, hasNext: index + 1 < pageCount)
  }
}
