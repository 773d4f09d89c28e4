/// Something that the user asked to do with a weigh-in, some measurements or an event, in any view
/// that shows them.
enum EntryRequest {
  case showDetails(TimelineItem)
  case edit(TimelineItem)
  case delete(TimelineItem)
  /// Only a weigh-in can be moved to another person.
  case move(TimelineItem)
}
