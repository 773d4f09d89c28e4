import HealthBeatModel
import Platform
import TestSupport
import Testing

/// Builds a diary with measurements and events.
struct DiaryBuilder {
  var history = History()
  var calmMode = CalmMode.off
  private var measurements: [Saved<Measurement>] = []
  private var events: [Saved<DiaryEvent>] = []

  init(_ history: History = History()) { self.history = history }

  var diary: Diary {
    var settings = Settings()
    settings.calmMode = calmMode
    let records = Records(measurements: measurements, events: events, beside: history)
    return Diary(history: history, settings: settings, records: records, localeUnit: .kilograms)
  }

  /// `when` is a date with an optional time.
  mutating func measure(
    _ key: String, _ value: String, at when: String, with entry: Entry? = nil,
    isImported: Bool = false
  ) throws {
    let kind = try #require(MeasurementKind(builtIn: key))
    let measurement = try Measurement(
      kind, parsing: value, defaultUnit: kind.metricUnit, at: moment(when), weighIn: entry?.id)
    let id = isImported ? RecordID(derivedFrom: key + when) : nextID
    measurements.append(Saved(id: id, value: measurement))
  }

  mutating func add(_ event: DiaryEvent) { events.append(Saved(id: nextID, value: event)) }

  private var nextID: RecordID { RecordID(bits: Int64(1 + measurements.count + events.count)) }
}

func moment(_ when: String) throws -> Moment { try weighIn(when, "80").moment }

func berlin() throws -> Zone { try #require(Zone(named: "Europe/Berlin")) }
