import GTKSupport
import HealthBeatChart
import HealthBeatModel
import Platform

/// The strip above the chart: the period with its change, and the controls. In a narrow window the
/// controls go below the heading.
@MainActor
final class GraphHeader: CustomLayout {
  /// For text at 100%. It does not follow the heading's text, or the controls would jump in a pan.
  private static let headingWidth = 300.0
  private static let gap = 6.0

  let box: Box
  private let heading: Widget
  private let controls: Widget
  private let periodLabel: Label
  private let changeLabel: Label
  private let paceLabel: Label
  private let secondChangeLabel: Label
  private let rangeButtons: [Widget]

  /// `interface` is graph.ui.
  init(in interface: Interface) {
    box = interface["header"]
    heading = interface["heading"]
    controls = interface["controls"]
    periodLabel = interface["period"]
    changeLabel = interface["change"]
    paceLabel = interface["pace"]
    secondChangeLabel = interface["second-change"]
    let ranges: Box = interface["ranges"]
    rangeButtons = ranges.children

    for button in rangeButtons { button.useTooltipAsAccessibleName() }
    let menuButton: MenuButton = interface["menu-button"]
    menuButton.setMenu(id: "graph", inInterface: "menus")
    box.setLayout(self)
  }

  func show(_ heading: ChartHeading) {
    periodLabel.text = heading.period
    changeLabel.text = heading.change
    paceLabel.show(heading.pace)
    secondChangeLabel.show(heading.secondChange)
  }

  func showHowToMeasure() {
    periodLabel.text = tr("Drag from one day to another")
    changeLabel.text = tr("Measure a Period")
    paceLabel.show(nil)
    secondChangeLabel.text = ""
  }

  /// Offers only the ranges that would change what is shown.
  func offerRanges(for data: ChartData) {
    for (range, button) in zip(ChartRange.allCases, rangeButtons) {
      button.isSensitive = range == .all || data.outlasts(range)
    }
  }

  // MARK: CustomLayout

  func measureWidth() -> SizeRequest {
    let narrowest = SizeRequest(covering: [heading.measureWidth(), controls.measureWidth()]).minimum
    return SizeRequest(minimum: narrowest, natural: widthOfOneRow)
  }

  func measureHeight(forWidth width: Double?) -> SizeRequest {
    let headingHeight = naturalHeight(of: heading)
    let controlsHeight = naturalHeight(of: controls)
    let isOneRow = width ?? .infinity >= widthOfOneRow
    let height =
      isOneRow ? max(headingHeight, controlsHeight) : headingHeight + Self.gap + controlsHeight
    return SizeRequest(minimum: height, natural: height)
  }

  func placeChildren(width: Double, height: Double) {
    let controlsHeight = naturalHeight(of: controls)
    guard width >= widthOfOneRow else {
      heading.place(x: 0, y: 0, width: width, height: naturalHeight(of: heading))
      controls.place(x: 0, y: height - controlsHeight, width: width, height: controlsHeight)
      return
    }
    let controlsWidth = controls.measureWidth().natural
    let headingWidth = width - controlsWidth - Self.gap
    let isMirrored = box.isRightToLeft
    heading.place(
      x: isMirrored ? width - headingWidth : 0, y: 0, width: headingWidth, height: height)
    controls.place(
      x: isMirrored ? 0 : width - controlsWidth, y: (height - controlsHeight) / 2,
      width: controlsWidth, height: controlsHeight)
  }

  private var widthOfOneRow: Double {
    Self.headingWidth * Appearance.textScale + Self.gap + controls.measureWidth().natural
  }

  private func naturalHeight(of widget: Widget) -> Double {
    widget.measureHeight(forWidth: nil).natural
  }
}
