import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatExchange

struct DateTests {
  private func read(_ text: String) -> String? {
    guard let written = WrittenMoment(text) ?? WrittenMoment(number: text),
      let date = written.date.date(in: .dayFirst, thisYear: 2025)
    else { return nil }
    let moment = written.asStated(on: date)
    return [date.description, moment.time?.description, moment.utcOffset?.description].compactMap {
      $0
    }.joined(separator: " ")
  }

  @Test(arguments: [
    "2025-03-02", "2025/3/2", "2025. 03. 02.", "20250302", "02032025", "2.3.2025", "02/03/25",
    "2-Mar-25",
    "2 March 2025", "March 2nd, 2025", "Sun, 2 Mar 2025", "Sunday 2nd of March 2025", "2025 Mar 2",
    "02MAR2025",
    "2. März 2025", "So., 02.03.2025", "dim. 2 mars 2025", "2 de marzo de 2025", "2 mrt 2025",
    "2 марта 2025 г.",
    "2025年3月2日", "２０２５－０３－０２", "2025-03-02 (Sun)", "'2025-03-02", "45718",
  ])
  func dates(text: String) { #expect(read(text) == "2025-03-02") }

  @Test(arguments: [
    "2025-03-02T19:05", "2025-03-02 19:05:00.123456", "2.3.2025, 19.05 Uhr", "2/3/2025 7:05 PM",
    "2/3/2025 7:05\u{202F}p. m.", "2 mars 2025 à 19h05", "20250302T190500", "202503021905",
    "2025:03:02 19:05:00",
    "Sun Mar 2 19:05:00 CET 2025", "19:05 02/03/2025", "Mar 2, 2025 at 7:05pm", "45718.795139",
  ])
  func times(text: String) { #expect(read(text) == "2025-03-02 19:05:00") }

  @Test(arguments: [
    ("2025-03-02 12:10 AM", "2025-03-02 00:10:00"), ("2025-03-02 12:10 PM", "2025-03-02 12:10:00"),
    ("2025-03-02T07:05-0530", "2025-03-02 07:05:00 -05:30"),
    ("1740899100000", "2025-03-02 07:05:00 +00:00"),
    ("Sun Mar 02 2025 07:05:00 GMT+0100 (Central European Time)", "2025-03-02 07:05:00 +01:00"),
    ("mar. 4 mars 2025", "2025-03-04"), ("2/3/99", "1999-03-02"),
  ])
  func others(text: String, expected: String) { #expect(read(text) == expected) }

  @Test(arguments: [
    "", "81.4", "12 st 11.45", "1,234.56", "7:05:00", "2025-02-30", "2025-03", "2 Mar",
    "2 Mar 81.4",
    "2025-03-02 25:00", "2025-03-02 13:05 AM", "2025-03-02 07:05 +25:00", "2025-03-02 180",
    "2 jui 2025",
    "99999999999999999999999",
  ])
  func nonsense(text: String) { #expect(read(text) == nil) }

  @Test func anyMomentComesBackFromItsSerialAndItsText() {
    var random = SeededGenerator(seed: 1)
    for _ in 0..<500 {
      let seconds =
        Int.random(in: 0..<20_000, using: &random) * 86_400
        + .random(in: 1..<86_400, using: &random)
      let moment = Moment(unixSeconds: seconds, utcOffset: nil)
      let text = "\(moment.date) \(moment.time?.description ?? "")"
      #expect(read(text) == text)
      #expect(read(String(Double(seconds) / 86_400 + 25_569)) == text)
    }
  }
}

struct NumberTests {
  @Test(arguments: [
    ("81,4", "81.4 kg"), ("74.05KG", "74.05 kg"), ("kg 81.4", "81.4 kg"), ("'81.4", "81.4 kg"),
    ("8.14E+01", "81.4 kg"), ("81.4000015258789", "81.4 kg"), ("81400 g", "81.4 kg"),
    ("81,400 g", "81.4 kg"),
    ("81,400.0 g", "81.4 kg"), ("12 stone 11,4", "179.4 lb"), ("12.5 st", "175.0 lb"),
    ("180 (lbs)", "180.0 lb"),
  ])
  func weights(text: String, expected: String) throws {
    let weight = try #require(try WrittenWeight(text)).weight(defaultUnit: .kilograms)
    #expect(weight.formatted(in: weight.unit) == expected)
  }

  @Test(arguments: ["", "0", "0.0", "0 kg", "null", "NA", "--", "#N/A"])
  func missing(text: String) throws { #expect(try WrittenWeight(text) == nil) }

  @Test(arguments: [
    "heavy", "81.4.2", "81 4", "81 cm", "12 st 14", "1e999", "-81", "9999999999999999999999",
  ])
  func nonsense(text: String) {
    #expect(throws: InputError.self) { try WrittenWeight(text)?.weight(defaultUnit: .stones) }
  }
}
