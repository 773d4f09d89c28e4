// The libFuzzer target that scripts/fuzz builds. HEALTH_BEAT_FUZZ names the reader to feed. A crash
// or a failed precondition is a finding.

@testable import HealthBeatExchange
@testable import HealthBeatModel
@testable import Platform

private let readerName = environmentValue("HEALTH_BEAT_FUZZ")
/// A fixed day in December 2026, so that a failing input fails again on any other day.
private let today = LocalDate(dayNumber: 20_800)
private let zone = Zone.local

/// libFuzzer calls this with each input that it makes up.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzzOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  switch readerName {
  case "date":
    checkDate(String(decoding: bytes, as: UTF8.self))
  case "number":
    checkNumber(String(decoding: bytes, as: UTF8.self))
  case "json":
    // An input that no longer starts like JSON would spend the time in the table reader.
    if FileKind(text: bytes[...]) == .json { checkFile(bytes) }
  default:
    checkFile(bytes)
  }
  return 0
}

/// Checks that a file's rows come out in order and in range, and that a second import adds nothing.
private func checkFile(_ bytes: [UInt8]) {
  let options = ImportOptions(zone: zone, today: today)
  guard let files = try? ImportFiles(bytes: bytes, name: "fuzz") else { return }
  guard let preview = try? files.preview(options, against: History()) else {
    fatalError("A preview failed")
  }
  let entries = preview.rows.enumerated().map { index, row in
    Entry(id: row.id, created: Stamp(clock: Int64(index), device: 1), weighIn: row.weighIn)
  }
  let history = History(entries)
  let validDays = LocalDate.earliest...(today + 1)
  precondition(history.elementsEqual(entries), "Rows are out of order")
  precondition(entries.allSatisfy { validDays.contains($0.date) }, "A date is out of range")
  precondition(preview.rechecked(against: history).rows.isEmpty, "Rows were doubled")
}

/// Checks that a date which was read is read the same again from its ISO form.
private func checkDate(_ text: String) {
  // These only need not to crash.
  _ = WrittenTime(text)
  _ = WrittenTime(fractionOfDay: text)
  _ = WrittenZone(text)

  guard let written = WrittenMoment(text) ?? WrittenMoment(number: text) else { return }
  let time = written.clock?.time
  for order in DateOrder.allCases {
    guard let day = written.date.date(in: order, thisYear: today.year) else { continue }
    let again = WrittenMoment("\(day) \(time?.description ?? "")")
    precondition(again?.date == WrittenDate(day), "The date changed")
    precondition(again?.clock?.time == time, "The time changed")
  }
}

/// Checks that a weight which was read is read the same again from the text that we write for it.
private func checkNumber(_ text: String) {
  // This only needs not to crash.
  _ = try? WrittenFat(text)

  for unit in [WrittenUnit.kilograms, .pounds, .stones, .grams] {
    guard let weight = try? WrittenWeight(text, unit: unit)?.weight(defaultUnit: unit) else {
      continue
    }
    let ourText = weight.formatted(in: weight.unit)
    let again = try? WrittenWeight(ourText)?.weight(defaultUnit: .grams)
    precondition(again == weight, "The weight changed")
  }
}
