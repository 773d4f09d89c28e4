import HealthBeatModel

/// The cell styles of an .xlsx file. Excel stores dates, times and percentages as plain numbers,
/// and only a cell's style tells which it holds.
struct ExcelStyles {
  private enum NumberFormat { case number, date, dateAndTime, time, percent }

  /// Excel's own formats, by the ids that the standard gives them. The others are plain numbers.
  private static let builtInFormats: [String: NumberFormat] = [
    "9": .percent, "10": .percent,
    "14": .date, "15": .date, "16": .date, "17": .date,
    "18": .time, "19": .time, "20": .time, "21": .time, "45": .time, "46": .time, "47": .time,
    "22": .dateAndTime,
  ]
  /// A real workbook has fewer formats and styles than these, and any more are passed over.
  private static let formatLimit = 1000
  private static let styleLimit = 1 << 16
  /// The day counts that Excel can show as dates, which end in the year 9999.
  private static let validDays = 0.0..<3_000_000
  private static let daysFrom1900To1904 = 1462.0

  /// Whether the workbook counts its days from 1904, as those from old Macs do.
  var countsFrom1904 = false
  private var formatsByID = builtInFormats
  /// The format of each cell style. Cells refer to a style by its index.
  private var styleFormats: [NumberFormat] = []
  /// Whether the `cellXfs` element is being read, which lists the cell styles as `xf` elements.
  private var isInCellStyles = false

  /// Takes an opening tag of `styles.xml`.
  mutating func start(_ tag: XMLTag) {
    switch tag {
    case "numFmt" where formatsByID.count < Self.formatLimit:
      formatsByID[tag["numFmtId"] ?? ""] = Self.format(ofCode: tag["formatCode"] ?? "")
    case "cellXfs":
      isInCellStyles = true
    case "xf" where isInCellStyles && styleFormats.count < Self.styleLimit:
      styleFormats.append(formatsByID[tag["numFmtId"] ?? ""] ?? .number)
    default:
      break
    }
  }

  /// Takes a closing tag of `styles.xml`.
  mutating func end(_ tag: XMLTag) {
    if tag.isNamed("cellXfs") { isInCellStyles = false }
  }

  /// Rewrites a cell's number as an ISO date, a time or a percentage, if its style shows it as one.
  func text(ofNumber text: String, styleIndex: Int?) -> String {
    guard let styleIndex, styleFormats.indices.contains(styleIndex), let number = Double(text),
      Self.validDays.contains(number)
    else { return text }
    let format = styleFormats[styleIndex]
    if format == .number { return text }
    if format == .percent { return percentText(ofFraction: number) }

    let moment = Moment(spreadsheetDays: countsFrom1904 ? number + Self.daysFrom1900To1904 : number)
    let time = moment.time?.description
    let midnight = "00:00:00"
    if number < 1 { return time ?? midnight }
    return "\(moment.date) \(time ?? (format == .dateAndTime ? midnight : ""))"
  }

  /// Classifies a format code such as `[$-409]d/m/yy h:mm` by its letters. Text in quotes or square
  /// brackets, or after a backslash, is not part of the pattern.
  private static func format(ofCode code: String) -> NumberFormat {
    var symbols = Set<Character>()
    var rest = code.lowercased()[...]
    while let character = rest.popFirst() {
      switch character {
      case "\"": rest = rest.drop { $0 != "\"" }.dropFirst()
      case "[": rest = rest.drop { $0 != "]" }.dropFirst()
      case "\\": rest = rest.dropFirst()
      default: symbols.insert(character)
      }
    }
    if symbols.contains("%") { return .percent }
    let hasDate = symbols.contains("d") || symbols.contains("y")
    let hasTime = symbols.contains("h") || symbols.contains(":")
    if hasDate { return hasTime ? .dateAndTime : .date }
    return hasTime ? .time : .number
  }
}
