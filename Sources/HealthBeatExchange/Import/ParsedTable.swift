import HealthBeatModel

/// The rows of one table, or of our own JSON export, as the file writes them. Their unit, the order
/// of their dates and their year may still be undecided.
struct ParsedTable: Sendable {
  /// The file's path, followed by the name of the archive's member or the workbook's sheet.
  let file: String
  /// The same without the name of the sheet.
  var wholeFile: String
  var sheet: String?
  /// The name of the app that wrote the file. It is nil for a home-made table.
  let app: String?
  var rows: [ParsedRow] = []
  /// The rows and cells that could not be read.
  var problems: [LineProblem] = []

  /// It is nil for a file in which a person sees no columns.
  var outline: TableOutline?
  /// The line of the first row, if the table has a column of dates. It is where a table that is
  /// left out is reported.
  var firstDatedLine: Int?
  /// The columns that are not imported.
  var unusedColumns: [ImportColumn] = []
  /// The columns that could hold the weights, with the likeliest first.
  var weightCandidates: [ImportColumn] = []
  /// Whether the weights can be read without asking which column they are in.
  var isWeightColumnCertain = true
  /// Whether the file says that it holds weights, by a heading or by being a known app's.
  var namesWeights = true
  /// Whether any column is read as a weight, body fat or a measurement.
  var hasValueColumns = true
  /// Whether a row without a weight belongs to a weigh-in of the same day and about the same time.
  var joinsRows = false

  var dateOrderEvidence = DateOrderEvidence()
  /// Whether some dates have no year.
  var lacksYears = false
  /// The year that a title or the sheet's name gives to such dates.
  var statedYear: Int?
  /// The unit to suggest if the file states none, for an app that is known to prefer one.
  var usualUnit: WeightUnit?
  /// The diary's settings, which only our own JSON export has.
  var settings: Settings?
  /// The measurements, events and kinds of our own JSON export.
  var records: [ImportRecord] = []
  /// The encoding in which a text file was read. It is nil if the text is all ASCII, and for XML
  /// and workbooks, which state their own.
  var encoding: TextEncoding?

  init(file: String, app: String?) {
    self.file = file
    self.app = app
    wholeFile = file
  }

  /// Whether there is anything to import or to report. An export of an empty diary counts too.
  var hasContent: Bool {
    !rows.isEmpty || (hasValueColumns && !problems.isEmpty) || app == AppFormat.healthBeat.name
  }
}
