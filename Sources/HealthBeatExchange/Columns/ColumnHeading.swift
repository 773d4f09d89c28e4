import HealthBeatModel

/// A column's heading, and what its words say about the column.
struct ColumnHeading: Equatable {
  enum Meaning: Hashable {
    case date, time, year, month, utcOffset, unit, note, person, bodyFat, weight, measureName
    /// A built-in kind of measurement, by its key.
    case kind(String)
    /// A heading such as "Value" or "Actual", whose numbers may be weights.
    case value
    /// A goal, an average or a change. It is in the unit of a weigh-in, but is not one.
    case derivedWeight
    /// Something else that is counted or measured, such as steps or height.
    case otherMeasure
    case unknown
  }

  static let empty = ColumnHeading("")

  /// Only this many characters of a cell are looked at.
  private static let longestText = 100
  /// A heading that is known as a whole has at most this many words, with its unit.
  private static let mostWordsInWholeHeading = 5

  /// The start of the heading, exactly as written.
  let cell: String
  /// The heading as written, without any `#` before it.
  let text: String
  /// The words in lower case and without accents. `bodyFat` counts as two words.
  let words: [String]
  /// The words with one space between them, such as `body fat` for `Body_Fat (%)`.
  let key: String
  /// The unit of weight that the heading names, if it names just one.
  let unit: WrittenUnit?
  private(set) var meaning = Meaning.unknown
  private let topics: [HeadingWords.Topic]

  init(_ cell: String) {
    self.cell = String(cell.unicodeScalars.prefix(Self.longestText))
    text = String(self.cell.unicodeScalars.drop { $0 == "#" || $0 == " " }).stripped
    words = HeadingSplitter.words(of: text).map(\.folded)
    key = words.joined(separator: " ")
    topics = words.compactMap { HeadingWords.topics[$0] }
    unit = Self.unit(among: words)
    guard !words.isEmpty || hasPercentSign else { return }
    let isShort = words.count <= Self.mostWordsInWholeHeading
    meaning = (isShort ? HeadingWords.wholeHeadings[keyWithoutUnit] : nil) ?? meaningOfTopics
  }

  /// The same as `key`, but `waist` for `Waist (cm)`.
  var keyWithoutUnit: String {
    let isUnit = { CellUnit(spelling: $0) != nil || $0 == "bpm" }
    return words.filter { !isUnit($0) }.joined(separator: " ")
  }

  /// The unit of the column's cells, whether or not they are weights.
  var cellUnit: CellUnit? {
    if hasPercentSign { return .percent }
    if let unit { return .mass(unit) }
    if has(.centimetres) { return .centimetres }
    if has(.inches) || words.last == "in" { return .inches }
    if has(.percent), meaning != .kind("pulse") { return .percent }
    let namesMass =
      has(.mass) || has(.weight)
      || words.contains { $0.hasSuffix("masse") || $0.hasSuffix("massa") }
    return namesMass ? .mass(nil) : nil
  }

  /// The words that no list knows, such as `Sam` in `Sam's weight (kg)`. They may be a name.
  var unknownWords: String? {
    let unknown = HeadingSplitter.words(of: text).filter { !HeadingSplitter.isKnown($0.folded) }
    return unknown.isEmpty ? nil : unknown.joined(separator: " ")
  }

  var isDateOrTime: Bool { meaning == .date || meaning == .time }

  /// Whether this is a weight, or a heading such as "Average weight" that has the word in it.
  var mentionsWeight: Bool { meaning == .weight || (meaning == .derivedWeight && has(.weight)) }

  func has(_ topic: HeadingWords.Topic) -> Bool { topics.contains(topic) }

  func hasSameText(as other: ColumnHeading) -> Bool {
    !text.isEmpty && text.folded == other.text.folded
  }

  private var hasPercentSign: Bool { text.unicodeScalars.contains { $0 == "%" || $0 == "％" } }

  /// `kg/lb` names no one unit, but `st lb` means stones. A lone `k` is too vague to count.
  private static func unit(among words: [String]) -> WrittenUnit? {
    let units = words.filter { $0 != "k" }.compactMap(WrittenUnit.init(spelling:))
    let isOneUnit = units.allSatisfy { $0 == units[0] } || units == [.stones, .pounds]
    return isOneUnit ? units.first : nil
  }

  /// The first rule that fits decides, so their order matters.
  private var meaningOfTopics: Meaning {
    // Grams alone do not suggest a weigh-in, because food is counted in them.
    let hasBodyUnit = unit != nil && unit != .grams
    let isOther = has(.otherMeasure) || has(.birth)

    if has(.note) { return .note }
    if has(.utcOffset), !has(.date) { return .utcOffset }
    if has(.unit), !hasBodyUnit { return .unit }
    if let meaning = meaningAsPartOfBody { return isOther ? .otherMeasure : meaning }
    if hasPercentSign || has(.percent) || has(.centimetres) || has(.inches) { return .otherMeasure }
    // "Weight after sleep" is a weigh-in. "Weight for age" is only offered as a choice.
    if isOther, !(has(.weight) && has(.occasion)) {
      return has(.weight) ? .derivedWeight : .otherMeasure
    }
    if has(.derived) || has(.extent) { return .derivedWeight }
    if has(.week), !has(.weight), !has(.date) { return .otherMeasure }
    // "Weight date" heads dates, but "Weight of the day" heads weights.
    if hasBodyUnit || (has(.weight) && (has(.day) || !(has(.date) || has(.time)))) {
      return .weight
    }
    if has(.date) || has(.day) { return .date }
    if has(.time) { return .time }
    if has(.year) { return .year }
    if has(.month) { return .month }
    return has(.value) ? .value : .unknown
  }

  /// Returns nil if the heading names neither fat nor any other part of the body.
  private var meaningAsPartOfBody: Meaning? {
    var kinds = Set<String>()
    for case .kind(let key) in topics { kinds.insert(key) }
    guard !kinds.isEmpty || has(.fat) || has(.bodyPart) else { return nil }
    if kinds.contains("skeletal-muscle") { kinds.remove("muscle-mass") }
    // "Goal waist", "Trunk fat" and "Arm muscle" are none of the things that a diary keeps.
    guard !has(.derived), !has(.bodyPart), kinds.count <= 1 else { return .otherMeasure }
    guard let kind = kinds.first else { return .bodyFat }
    return has(.fat) && kind != "visceral-fat" ? .otherMeasure : .kind(kind)
  }
}
