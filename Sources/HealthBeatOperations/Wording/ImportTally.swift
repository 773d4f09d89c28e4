import HealthBeatExchange
import Platform

/// How much an import adds to one diary, or to several together.
package struct ImportTally: Sendable {
  package private(set) var weighIns = 0
  package private(set) var measurements = 0
  package private(set) var events = 0
  /// The entries that gain a body fat or a note.
  package private(set) var completions = 0
  package private(set) var duplicates = 0

  package init(of previews: [ImportPreview]) {
    for preview in previews {
      weighIns += preview.rows.count
      measurements += preview.measurementCount
      events += preview.eventCount
      completions += preview.completions.count
      duplicates += preview.duplicates
    }
  }

  /// A sentence for each kind of thing that was added. There is always at least one.
  package var doneSentences: [String] {
    sentences(
      trn("Added {count} weigh-in.", "Added {count} weigh-ins.", weighIns),
      trn("Added {count} measurement.", "Added {count} measurements.", measurements),
      trn("Added {count} event.", "Added {count} events.", events),
      trn(
        "Filled in body fat or a note for {count} weigh-in.",
        "Filled in body fat or a note for {count} weigh-ins.", completions))
  }

  /// The same for an import that is only tried.
  package var dryRunSentences: [String] {
    sentences(
      trn("Would add {count} weigh-in.", "Would add {count} weigh-ins.", weighIns),
      trn("Would add {count} measurement.", "Would add {count} measurements.", measurements),
      trn("Would add {count} event.", "Would add {count} events.", events),
      trn(
        "Would fill in body fat or a note for {count} weigh-in.",
        "Would fill in body fat or a note for {count} weigh-ins.", completions))
  }

  private func sentences(
    _ ofWeighIns: String, _ ofMeasurements: String, _ ofEvents: String, _ ofCompletions: String
  ) -> [String] {
    let all = [
      (weighIns, ofWeighIns), (measurements, ofMeasurements), (events, ofEvents),
      (completions, ofCompletions),
    ]
    let wanted = all.filter { count, _ in count > 0 }.map { _, sentence in sentence }
    return wanted.isEmpty ? [ofWeighIns] : wanted
  }
}
