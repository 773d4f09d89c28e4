/// The diamond at the foot of the chart that stands for an entry's note.
package struct NoteMarker: Equatable, Sendable {
  package let centre: Point
  package let entryIndex: Int
}
