import Platform

extension WrittenDate {
  /// Parses a date from the first of some tokens, and removes those that it uses. `order` is the
  /// order of day and month, if the source is known to have one.
  init?(taking tokens: inout ArraySlice<DateToken>, order: DateOrder?) {
    if let number = tokens.first, number.digitCount == 8 {
      tokens.removeFirst()
      self.init(eightDigits: number.value, order: order)
      return
    }
    var hasOrdinalEnding = false
    /// Returns the next number or month name, passing over words such as "of" and the "nd" of
    /// "2nd".
    func nextPart() -> DateToken? {
      while let token = tokens.popFirst() {
        if token.isNumber || DateWords.month(named: token.word) != nil { return token }
        if DateWords.ordinalEndings.contains(token.word) {
          hasOrdinalEnding = true
        } else if !DateWords.fillers.contains(token.word) {
          return nil
        }
      }
      return nil
    }
    guard let first = nextPart(), let second = nextPart(), let third = nextPart(), third.isNumber
    else { return nil }
    if first.isNumber, second.isNumber {
      // "12 st 11.45" is three numbers with an ordinal's ending among them, but it is a weight.
      guard !hasOrdinalEnding else { return nil }
      self.init(numbers: first, second, third, order: order)
    } else {
      self.init(withMonthName: first, second, third)
    }
  }

  /// Parses `20250302`, or else a number such as `02032025` that ends in its year.
  private init?(eightDigits number: Int, order: DateOrder?) {
    let plausibleYears = 1900..<2100
    let firstFour = number / 10_000
    let lastFour = number % 10_000
    if plausibleYears.contains(firstFour),
      let date = WrittenDate(firstFour, lastFour / 100, lastFour % 100, order: .yearFirst)
    {
      self = date
    } else if plausibleYears.contains(lastFour) {
      self.init(firstFour / 100, firstFour % 100, lastFour, order: order)
    } else {
      return nil
    }
  }

  /// Parses three numbers with the same separator between them, such as `2025-03-02` or `2/3/25`.
  private init?(
    numbers first: DateToken, _ second: DateToken, _ third: DateToken, order: DateOrder?
  ) {
    guard second.separator == third.separator, second.digitCount <= 2 else { return nil }
    if first.isFourDigitYear, third.digitCount <= 2 {
      self.init(first.value, second.value, third.value, order: .yearFirst)
      return
    }
    // The separators are checked so that a time such as 7:05:00 is not taken for a date.
    let endsInLongYear = third.isFourDigitYear && third.separator != .colon
    let endsInShortYear = third.digitCount == 2 && "/.-".utf8.contains { $0 == third.separator }
    guard first.digitCount <= 2, endsInLongYear || endsInShortYear else { return nil }
    self.init(first.value, second.value, third.value, order: order)
  }

  /// Parses `2 March 2025`, `March 2 2025` or `2025 March 2`.
  private init?(withMonthName first: DateToken, _ second: DateToken, _ third: DateToken) {
    let name = first.isNumber ? second : first
    let earlierNumber = first.isNumber ? first : second
    guard let month = DateWords.month(named: name.word), earlierNumber.isNumber else { return nil }
    let startsWithYear = first.digitCount == 4
    let year = startsWithYear ? first : third
    let day = startsWithYear ? third : earlierNumber
    guard year.digitCount == 2 || year.isFourDigitYear, day.digitCount <= 2 else { return nil }
    self.init(year.value, month, day.value, order: .yearFirst)
  }
}

// These are dates only in a column that is thought to hold dates. Elsewhere they are numbers.
extension WrittenDate {
  private static let longestWithoutYearBytes = 32

  /// Parses `250302` or `020325`.
  init?(sixDigits text: String) {
    guard text.utf8.count == 6, let number = Int(text), number > 0 else { return nil }
    self.init(number / 10_000, number / 100 % 100, number % 100, order: nil)
  }

  /// Parses `3/14`, `14.3.`, `Fri 14th March`, `Mar 14` or `3月14日`.
  init?(withoutYear text: String) {
    guard text.utf8.count <= Self.longestWithoutYearBytes, let tokens = DateToken.split(text) else {
      return nil
    }
    var parts = tokens.filter { $0.isNumber || DateWords.month(named: $0.word) != nil }
    // "mar" is a weekday as well as a month.
    if parts.count == 3, DateWords.isWeekday(parts[0].word) { parts.removeFirst() }
    let hasOnlyDateWords = tokens.allSatisfy { $0.isNumber || DateWords.isDateWord($0.word) }
    guard parts.count == 2, hasOnlyDateWords, parts.allSatisfy({ $0.digitCount <= 2 }) else {
      return nil
    }
    if let month = parts.lazy.compactMap({ DateWords.month(named: $0.word) }).first {
      guard let day = parts.first(where: \.isNumber) else { return nil }
      self.init(withoutYear: day.value, month, order: .dayFirst)
    } else if tokens.contains(where: { $0.word == "月" || $0.word == "월" }) {
      self.init(withoutYear: parts[0].value, parts[1].value, order: .monthFirst)
    } else if "/.-".utf8.contains(where: { $0 == parts[1].separator }) {
      self.init(withoutYear: parts[0].value, parts[1].value, order: nil)
    } else {
      return nil
    }
  }

  /// Whether a text is a date without a year, and could not be a number as `14.3` could.
  static func isPlainlyWithoutYear(_ text: String) -> Bool {
    WrittenDate(withoutYear: text) != nil && (try? WrittenWeight(text)) == nil
  }
}

extension DateToken {
  fileprivate var isFourDigitYear: Bool { digitCount == 4 && value >= 1000 }
}
