/// One number or one word in the text of a date or a time.
struct DateToken {
  /// A longer text is not a date.
  private static let longestTextBytes = 100
  /// Further digits are counted but not added to the value, so that it cannot overflow.
  private static let mostDigitsInValue = 18

  /// The number. It is 0 for a word.
  var value = 0
  /// How many digits the number was written with. It is 0 for a word.
  var digitCount = 0
  /// The word in lower case and without accents. It is empty for a number.
  var word = ""
  /// The last punctuation mark between this token and the one before. It is a space if there is
  /// only white space between them, and nil if they touch.
  var separator: UInt8?

  var isNumber: Bool { digitCount > 0 }

  /// Cuts a text into tokens. Returns nil if it has no digit, or is too long to be a date.
  static func split(_ text: String) -> ArraySlice<DateToken>? {
    guard text.utf8.count <= longestTextBytes, text.hasDigit else { return nil }
    var tokens: [DateToken] = []
    tokens.reserveCapacity(10)
    var token = DateToken()
    var letters: [UInt8] = []

    func finishToken() {
      guard token.isNumber || !letters.isEmpty else { return }
      if !letters.isEmpty {
        token.word = String(decoding: letters, as: UTF8.self)
        letters = []
      }
      tokens.append(token)
      token = DateToken()
    }

    // ASCII needs only lower-casing, which is quicker done byte by byte below.
    for byte in (text.isASCII ? text : text.folded).utf8 {
      if byte.isDigit {
        if !letters.isEmpty { finishToken() }
        if token.digitCount < mostDigitsInValue { token.value = token.value * 10 + byte.digitValue }
        token.digitCount += 1
      } else if byte.isLetter || !byte.isASCII {
        if token.isNumber { finishToken() }
        letters.append(byte.lowercased)
      } else {
        finishToken()
        token.separator = byte.isWhitespace ? token.separator ?? .space : byte
      }
    }
    finishToken()
    return tokens.contains(where: \.isNumber) ? tokens[...] : nil
  }
}

extension ArraySlice<DateToken> {
  /// Removes the first token if it is one of these words, and returns whether it was.
  @discardableResult
  mutating func takeWord(_ words: String...) -> Bool {
    guard let first, !first.isNumber, words.contains(first.word) else { return false }
    removeFirst()
    return true
  }

  /// Removes and returns the minutes or the seconds of a time. They follow a colon, or are two
  /// digits that follow a point or `letter`, as in `7:5`, `19.05` and `19h05`.
  mutating func takeMinutesOrSeconds(after letter: String) -> Int? {
    let hasLetter = first?.word == letter
    let rest = dropFirst(hasLetter ? 1 : 0)
    guard let number = rest.first, (1...2).contains(number.digitCount) else { return nil }
    let followsPointOrLetter = hasLetter || number.separator == .point
    guard number.separator == .colon || (number.digitCount == 2 && followsPointOrLetter) else {
      return nil
    }
    self = rest.dropFirst()
    return number.value
  }
}
