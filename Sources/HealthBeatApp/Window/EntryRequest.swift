import HealthBeatModel

/// Something that the user asked to do with an entry, in any view that shows entries.
enum EntryRequest {
  case showDetails(Entry)
  case edit(Entry)
  case delete(Entry)
}
