import HealthBeatModel
import HealthBeatOperations
import Testing

struct ListeningHoursTests {
  @Test(arguments: [
    ("6-9", [6, 7, 8]), ("22-2", [0, 1, 22, 23]), ("23-24", [23]), ("0-24", Array(0..<24)),
  ])
  func hoursMayCrossMidnight(text: String, included: [Int]) throws {
    let hours = try #require(ListeningHours(text))
    let times = (0..<24).compactMap { LocalTime(hour: $0, minute: 59) }
    #expect(times.filter(hours.contains).map(\.hour) == included)
    #expect(hours.description == text)
  }

  @Test(arguments: ["", "6", "6-", "-6-9", "6-25", "6:30-9", "6-9-12"])
  func otherTextIsRefused(text: String) { #expect(ListeningHours(text) == nil) }
}
