import HealthBeatExchange
import Testing

struct JSONWritingTests {
  @Test func jsonEscapesText() {
    #expect(JSON("a\"b\\\n\u{1}é").description == "\"a\\\"b\\\\\\n\\u0001é\"")
    #expect(JSON(0.1 + 0.2).description == "0.3")
    #expect(JSON(Double.nan).description == "null")
  }
}
