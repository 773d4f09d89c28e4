// The libFuzzer target that scripts/fuzz builds. HEALTH_BEAT_FUZZ names the reader to feed. A crash
// or a failed precondition is a finding.

@testable import HealthBeatExchange
@testable import HealthBeatModel
@testable import Platform

private let readerName = environmentValue("HEALTH_BEAT_FUZZ")
/// A fixed day in December 2026, so that a failing input fails again on any other day.
private let today = LocalDate(dayNumber: 20_800)
private let zone = Zone.local
private let utf8 = TextEncoding(named: "UTF-8")
private let roles = ColumnRole.all()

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
  case "xml":
    checkXML(bytes)
  case "scales":
    checkScales(bytes, today: today)
  default:
    checkFile(bytes)
  }
  return 0
}

/// Reads a file as it is guessed, and some files again with a column chosen.
private func checkFile(_ bytes: [UInt8]) {
  // The input decides, so that it does the same each time. ICU's detector is not ours to test and
  // takes longer than all our reading, so most inputs are said to be UTF-8.
  let dice = bytes.reduce(0) { ($0 &* 31 &+ Int($1)) & 0xFFFF }
  var options = ReadingOptions(encoding: dice.isMultiple(of: 16) ? nil : utf8)
  guard let files = try? ImportFiles(bytes: bytes, name: "fuzz", options: options) else { return }
  checkPreview(of: files)

  guard dice % 4 == 1, let outline = files.outlines.first, !outline.columns.isEmpty else { return }
  let column = outline.columns[dice / 4 % outline.columns.count]
  options.columns = outline.choices(setting: roles[dice / 64 % roles.count], for: column)
  guard let again = try? ImportFiles(bytes: bytes, name: "fuzz", options: options) else {
    fatalError("A choice of column lost the table")
  }
  checkPreview(of: again)
}

/// Reads Apple's export or a flat OpenDocument workbook, or else a sheet of an Excel workbook.
private func checkXML(_ bytes: [UInt8]) {
  guard case .xml(let root) = FileKind(text: bytes[...]) else { return }
  guard root == "worksheet" else { return checkFile(bytes) }
  let sheet = ExcelSheet(
    name: "fuzz", sharedStrings: ["Date", "Weight (kg)"], styles: ExcelStyles(),
    context: ImportContext())
  _ = try? sheet.read(ByteStream(bytes))
}

/// Checks that rows come out in order and in range, and that a second import adds nothing.
private func checkPreview(of files: ImportFiles) {
  let options = ImportOptions(zone: zone, today: today)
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
  _ = WrittenDate(withoutYear: text)?.inYear(today.year)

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
  // These only need not to crash.
  _ = try? WrittenFat(text)
  for kind in MeasurementKind.builtIn {
    _ = try? WrittenMeasurement(text, of: kind, unit: nil)?.isPlausible
  }

  for unit in [WrittenUnit.kilograms, .pounds, .stones, .grams, .jin] {
    guard let weight = try? WrittenWeight(text, unit: unit)?.weight(defaultUnit: unit) else {
      continue
    }
    let ourText = weight.formatted(in: weight.unit)
    let again = try? WrittenWeight(ourText)?.weight(defaultUnit: .grams)
    precondition(again == weight, "The weight changed")
  }
}
