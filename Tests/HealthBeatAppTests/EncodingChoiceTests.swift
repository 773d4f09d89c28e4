import Testing

@testable import HealthBeatApp

struct EncodingChoiceTests {
  /// An encoding whose name ICU does not know would be left out of the list without a word.
  @Test func everyEncodingInTheListIsKnown() {
    #expect(EncodingChoice.all.count == 16)
  }
}
