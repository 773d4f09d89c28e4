import HealthBeatModel

/// A number in a cell, and the word after it, which may be a unit.
struct CellNumber {
  /// The number 1 in millionths.
  static let one = 1_000_000

  /// Larger numbers are refused, which keeps the arithmetic on them from overflowing.
  private static let largest = 1_000_000_000
  /// A longer cell is prose, and no attempt is made to tidy it into a number.
  private static let longestUntidyBytes = 40
  private static let decorations = "'=\"()[]*`"

  var millionths = 0
  /// In lower case. It is empty for a bare number.
  var word = ""
  var hasDecimalMark = false

  var thousandths: Int { millionths.dividedRounding(by: 1000) }

  /// Parses the numbers in a cell, of which `12 st 11 lb` has two. The result is never empty. It
  /// accepts what people type, and also `8.14E+01`, `'81.4`, `kg 81,4`, `81.4 (kg)` and `81,400.0`.
  static func scan(_ text: String) throws(InputError) -> [CellNumber] {
    if let plain = CellNumber(plain: text) { return [plain] }
    do {
      return try scanAsTyped(text)
    } catch .exponent {
      let withPoint = String(text.map { $0 == "," ? "." : $0 })
      guard let number = Double(withPoint), abs(number) < Double(largest) else { throw .notANumber }
      return [CellNumber(millionths: Int((number * Double(one)).rounded()))]
    } catch {
      guard text.utf8.count <= longestUntidyBytes, mayBeUntidy(text),
        let numbers = try? scanAsTyped(tidied(text))
      else {
        throw error
      }
      return numbers
    }
  }

  private static func scanAsTyped(_ text: String) throws(InputError) -> [CellNumber] {
    try TypedQuantity.scan(text).map {
      CellNumber(millionths: $0.millionths, word: $0.word, hasDecimalMark: $0.hasDecimalMark)
    }
  }

  /// A quick test that spares tidying most dates and words.
  private static func mayBeUntidy(_ text: String) -> Bool {
    let marks = text.utf8.filter { $0 == .comma || $0 == .point }
    return text.first?.isLetter == true || (marks.count == 2 && marks[0] != marks[1])
      || text.utf8.contains(where: decorations.utf8.contains)
  }

  /// Removes quotes, brackets, Markdown's emphasis and any mark between thousands, and moves a
  /// leading unit to the end.
  private static func tidied(_ text: String) -> String {
    var number = String(
      decoding: text.utf8.filter { !decorations.utf8.contains($0) }, as: UTF8.self)
    let leadingWord = String(number.prefix(while: \.isLetter))
    if WrittenUnit(spelling: leadingWord) != nil {
      number = number.dropFirst(leadingWord.count) + leadingWord
    }
    // If there is one comma and one point, and three digits follow the first, it groups thousands.
    let marks = number.filter { $0 == "," || $0 == "." }
    if marks == ",." || marks == ".,", let firstMark = number.firstIndex(where: marks.contains),
      number[firstMark...].dropFirst().prefix(while: \.isNumber).count == 3
    {
      number.remove(at: firstMark)
    }
    return number
  }
}

extension CellNumber {
  /// Parses digits with at most one decimal mark, and returns nil for anything else. Nearly every
  /// cell is like that, so this is written to be quick.
  init?(plain text: String) {
    var decimalPlace = Self.one / 10
    for byte in text.utf8 {
      if byte.isDigit, hasDecimalMark {
        millionths += byte.digitValue * decimalPlace
        decimalPlace /= 10
      } else if byte.isDigit, millionths < Self.largest / 10 * Self.one {
        millionths = millionths * 10 + byte.digitValue * Self.one
      } else if byte == .point || byte == .comma, !hasDecimalMark {
        hasDecimalMark = true
      } else {
        return nil
      }
    }
    let digitCount = text.utf8.count - (hasDecimalMark ? 1 : 0)
    guard digitCount > 0 else { return nil }
  }
}

extension Int {
  /// Divides a number that is not negative, and rounds a half upwards.
  func dividedRounding(by divisor: Int) -> Int { (self + divisor / 2) / divisor }
}
