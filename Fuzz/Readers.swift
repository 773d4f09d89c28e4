// The libFuzzer target that scripts/fuzz builds. HEALTH_BEAT_FUZZ names the reader to feed.

@testable import HealthBeatExchange
@testable import HealthBeatModel
@testable import Platform

private let reader = environmentValue("HEALTH_BEAT_FUZZ")
private let today = LocalDate(dayNumber: 20_800)
private let zone = Zone.local

@_cdecl("LLVMFuzzerTestOneInput")
public func feed(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  switch reader {
  case "date": readDate(String(fileBytes: bytes[...]))
  case "number": readNumber(String(fileBytes: bytes[...]))
  case "json":
    _ = try? JSONReader(ByteStream(bytes)).record()
    if FileKind(bytes[...]) == .json { readFile(bytes) }
  default: readFile(bytes)
  }
  return 0
}

/// Whatever is read is in order and in range, and reading it again adds nothing.
private func readFile(_ bytes: [UInt8]) {
  let options = ImportOptions(zone: zone, today: today)
  guard let files = try? ImportFiles(bytes: bytes, name: "fuzz") else { return }
  guard let preview = try? files.preview(options, against: History()) else {
    fatalError("A preview failed")
  }
  let entries = preview.rows.enumerated().map {
    Entry(id: $1.id, created: Stamp(clock: Int64($0), device: 1), weighIn: $1.weighIn)
  }
  precondition(History(entries).elementsEqual(entries), "Rows are out of order")
  precondition(entries.allSatisfy { (.earliest...today + 1).contains($0.date) })
  precondition(preview.rechecked(against: History(entries)).rows.isEmpty, "Rows were doubled")
}

/// A date that was read comes back the same from its ISO form.
private func readDate(_ text: String) {
  _ = (WrittenTime(text), WrittenTime(fraction: text), WrittenTime.Zone(text))
  guard let written = WrittenMoment(text) ?? WrittenMoment(number: text) else { return }
  let days = DateOrder.allCases.compactMap { written.date.date(in: $0, thisYear: today.year) }
  for day in days {
    let time = written.clock?.time
    let again = WrittenMoment("\(day) \(time?.description ?? "")")
    precondition(again?.date == WrittenDate(day) && again?.clock?.time == time)
  }
}

/// A weight that was read comes back the same from the way that we write it.
private func readNumber(_ text: String) {
  _ = try? WrittenFat(share: text)
  for unit in [MassUnit.kilograms, .pounds, .stones, .grams] {
    guard let weight = try? WrittenWeight(text, unit: unit)?.weight(fallback: unit) else {
      continue
    }
    let again = try? WrittenWeight(weight.formatted(in: weight.unit))?.weight(fallback: .grams)
    precondition(again == weight)
  }
}
