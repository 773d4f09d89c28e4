/// A column's heading, and what its words say about the column.
struct ColumnHeading: Equatable {
  enum Meaning: Equatable {
    case date, time, year, month, utcOffset, unit, note, bodyFat, weight
    /// A heading such as "Value" or "Actual", whose numbers may be weights.
    case value
    /// A goal, an average or a change. It is in the unit of a weigh-in, but is not one.
    case derivedWeight
    /// Something else that is counted or measured, such as steps, height or muscle.
    case otherMeasure
    case unknown
  }

  /// Only this many characters of a cell are looked at.
  private static let longestText = 100

  /// The heading as written, without any `#` before it.
  let text: String
  /// The words in lower case and without accents. `bodyFat` counts as two words.
  let words: [String]
  let meaning: Meaning
  /// The unit of weight that the heading names, if it names just one.
  let unit: WrittenUnit?

  init(_ cell: String) {
    text = String(cell.prefix(Self.longestText).drop { $0 == "#" || $0 == " " }).stripped
    words = Self.splittingCamelCase(text).folded.split { !$0.isLetter }.map(String.init)
    unit = Self.unit(among: words)
    // Grams alone do not suggest a weigh-in, because food is counted in them.
    let hasBodyUnit = unit != nil && unit != .grams
    meaning = Self.meaning(of: words, hasUnit: hasBodyUnit, hasPercent: text.contains("%"))
  }

  /// The words with one space between them, such as `body fat` for `Body_Fat (%)`.
  var key: String { words.joined(separator: " ") }

  var isDateOrTime: Bool { meaning == .date || meaning == .time }

  /// Whether this is a weight, or a heading such as "Average weight" that has the word in it.
  var mentionsWeight: Bool {
    meaning == .weight
      || (meaning == .derivedWeight && words.contains(where: HeadingWords.weight.contains))
  }

  /// Puts a space before each capital that follows a small letter. `kG` stays whole.
  private static func splittingCamelCase(_ text: String) -> String {
    var result = ""
    var previous: Character = " "
    for character in text {
      if character.isUppercase, previous.isLowercase, previous != "k" { result.append(" ") }
      result.append(character)
      previous = character
    }
    return result
  }

  /// `kg/lb` names no one unit, but `st lb` means stones. A lone `k` is too vague to count.
  private static func unit(among words: [String]) -> WrittenUnit? {
    let units = words.filter { $0 != "k" }.compactMap(WrittenUnit.init(spelling:))
    let isOneUnit = units.allSatisfy { $0 == units[0] } || units == [.stones, .pounds]
    return isOneUnit ? units.first : nil
  }

  /// The first rule that fits decides, so their order matters.
  private static func meaning(of words: [String], hasUnit: Bool, hasPercent: Bool) -> Meaning {
    func has(_ list: Set<String>) -> Bool { words.contains(where: list.contains) }
    // Some languages write "goal weight" as one word. For `Zielgewicht` this holds `ziel`.
    let weightPrefixes = words.compactMap { word in
      HeadingWords.weightSuffixes.first(where: word.hasSuffix).map {
        String(word.dropLast($0.count))
      }
    }
    func hasAsWordOrPrefix(_ list: Set<String>) -> Bool {
      has(list) || weightPrefixes.contains(where: list.contains)
    }
    let namesWeight = has(HeadingWords.weight) || !weightPrefixes.isEmpty
    let isDerived = hasAsWordOrPrefix(HeadingWords.derived)
    let isBodyPart = hasAsWordOrPrefix(HeadingWords.bodyPart)
    let namesDate = has(HeadingWords.date)
    let namesDay = has(HeadingWords.day)
    let namesTime = has(HeadingWords.time)

    if has(HeadingWords.note) { return .note }
    if has(HeadingWords.utcOffset), !namesDate { return .utcOffset }
    if has(HeadingWords.unit), !hasUnit { return .unit }
    if has(HeadingWords.fat) { return isDerived || isBodyPart ? .otherMeasure : .bodyFat }
    if has(HeadingWords.otherMeasure) || isBodyPart || hasPercent { return .otherMeasure }
    if isDerived { return .derivedWeight }
    // "Weight date" heads dates, but "Weight of the day" heads weights.
    if hasUnit || (namesWeight && (namesDay || !(namesDate || namesTime))) { return .weight }
    if namesDate || namesDay { return .date }
    if namesTime { return .time }
    if has(HeadingWords.year) { return .year }
    if has(HeadingWords.month) { return .month }
    if HeadingWords.wholeHeadingsForWeight.contains(words) { return .weight }
    return has(HeadingWords.value) ? .value : .unknown
  }
}
