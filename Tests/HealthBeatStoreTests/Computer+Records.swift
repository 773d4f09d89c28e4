import HealthBeatModel
import TestSupport
import Testing

@testable import HealthBeatStore

extension Computer {
  var records: Records { get throws { try store.diary().records } }
  var labels: [String] { get throws { try records.events.map(\.value.label) } }
  var values: [Double] { get throws { try records.measurements.map(\.value.value) } }

  /// This device's file of records in the sync folder.
  var recordFile: String { get throws { SyncFile.companion(of: try syncFile, kind: .records) } }

  /// Adds an event that is known by its label.
  @discardableResult
  func addEvent(_ label: String, on date: String = "2026-03-01") throws -> RecordID {
    try store.add(all: [noteEvent(label, on: date)]).value[0]
  }

  func edit(_ id: RecordID, _ label: String) throws {
    try store.edit(id) { (event: inout DiaryEvent) in
      event = try DiaryEvent(event.kind, label: label, at: event.moment)
    }
  }

  /// Adds a weigh-in with a waist measurement for each value.
  @discardableResult
  func addWeighIn(withWaists waists: String...) throws -> EntryID {
    let measurements = try waists.map { Record(try measurement("waist", $0)) }
    return try store.add(weighIn("2026-03-01", "80"), measurements: measurements).value
  }

  /// Imports the same events on every computer, one a day.
  func importEvents(_ rows: Range<Int>) throws {
    try store.addImported { _, _ in
      ImportBatch(
        records: try rows.map { row in
          let event = try noteEvent("row \(row)", on: "\(day("2001-01-01") + row)")
          return (RecordID(derivedFrom: event.label), Record(event))
        })
    }
  }

  /// Adds a record as a later release would.
  @discardableResult
  func addFromLaterRelease(_ record: Record) throws -> RecordID {
    try store.change(.add) { try $0.add(record) }.value
  }
}
