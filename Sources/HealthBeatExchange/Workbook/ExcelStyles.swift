import HealthBeatModel

/// Tells which of a workbook's numbers are shown as dates, times and percentages.
struct ExcelStyles {
  private enum Kind { case number, date, dateAndTime, time, percent }

  var countsFrom1904 = false
  private var formats: [String: Kind] = [
    "9": .percent, "10": .percent, "14": .date, "15": .date, "16": .date, "17": .date, "18": .time,
    "19": .time, "20": .time, "21": .time, "22": .dateAndTime, "45": .time, "46": .time,
    "47": .time,
  ]
  private var styles: [Kind] = []
  private var isInCellStyles = false

  mutating func start(_ tag: XMLReader.Tag) {
    switch tag {
    case "numFmt" where formats.count < 1000:
      formats[tag["numFmtId"] ?? ""] = Self.kind(of: tag["formatCode"] ?? "")
    case "cellXfs": isInCellStyles = true
    case "xf" where isInCellStyles && styles.count < 1 << 16:
      styles.append(formats[tag["numFmtId"] ?? ""] ?? .number)
    default: break
    }
  }

  mutating func end(_ tag: XMLReader.Tag) {
    if case "cellXfs" = tag { isInCellStyles = false }
  }

  /// A number as text that the table reader cannot mistake.
  func text(ofNumber text: String, style: Int?) -> String {
    guard let style, styles.indices.contains(style), let number = Double(text),
      (0..<3e6).contains(number)
    else { return text }
    let moment = Moment(serial: number + (countsFrom1904 ? 1462 : 0))
    let time = moment.time?.description
    switch styles[style] {
    case .number: return text
    case .percent: return percentText(ofFraction: number)
    case _ where number < 1: return time ?? "00:00:00"
    case .dateAndTime: return "\(moment.date) \(time ?? "00:00:00")"
    case .date, .time: return "\(moment.date) \(time ?? "")"
    }
  }

  private static func kind(of code: String) -> Kind {
    var (letters, closer, isEscaped) = (Set<Character>(), Character?.none, false)
    for character in code.lowercased() {
      if isEscaped || closer != nil {
        (isEscaped, closer) = (false, character == closer ? nil : closer)
      } else if character == "\"" || character == "[" {
        closer = character == "[" ? "]" : "\""
      } else {
        isEscaped = character == "\\"
        letters.insert(character)
      }
    }
    if letters.contains("%") { return .percent }
    let hasTime = letters.contains("h") || letters.contains(":")
    return letters.contains("d") || letters.contains("y")
      ? (hasTime ? .dateAndTime : .date) : hasTime ? .time : .number
  }
}
