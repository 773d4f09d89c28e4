import GTKSupport

/// The widgets of one row of the History list, which are reused as it scrolls. A row can be an entry
/// or a month's heading, and each kind of view is made when it is first needed.
@MainActor
final class HistoryCell {
  lazy var entryView = EntryRowView()
  lazy var headingView = MonthHeadingView()
  /// The widget that is in the row now.
  var shownWidget: Widget?
  var isHighlighted = false
  /// The CSS classes that the row has been given.
  var rowStyles: [String] = []
}
