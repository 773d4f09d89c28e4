import HealthBeatModel

/// Why a file, or one row of it, cannot be imported.
enum ImportProblem: Error, Equatable, Sendable {
  // Problems with a whole file.

  case noWeights
  case emptyFile
  case unknownFileKind
  case unreadableFile(UnreadableFile)
  /// An archive or an XML document is cut short or malformed.
  case damaged
  case invalidJSON
  /// An XML file is not in the encoding that its first line names, or names an unknown one.
  case wrongXMLEncoding
  case passwordProtected
  case nestedArchive
  /// A table, such as a profile, that is in one archive with an app's weight history.
  case besideAppExport
  /// A JSON export of ours with a higher version than this release writes.
  case newerExport

  // Limits that were passed.

  case tooManyRows
  case tooManyUnreadableRows
  case tooManyHeadings
  case tooManyRecords
  case tooLargeUnpacked(limitBytes: Int)
  case packedTooTightly
  case tooManyMembers
  case tooManyDatabases
  case tooMuchText
  case tooManyLines
  /// Too many cells, JSON values or XML elements.
  case tooManyValues(limit: Int)
  case lineTooLong
  case nestedTooDeeply

  // Problems with one row.

  case noDate
  case noWeightInRow
  case aboveHeader
  /// An unquoted `81,4` in a comma-separated file has become two cells.
  case splitDecimal
  /// `12.11` could be twelve and a bit stones, or 12 st 11 lb.
  case unclearStones
  /// A measurement, an event or a kind in our own export that was refused.
  case badRecord(RecordError)
  /// A cell that was refused, with the start of its text.
  case badValue(InputError, excerpt: String)
  case badMeasurement(RecordError, excerpt: String)
  /// A mass cannot be turned into a share, or a share into a mass, without the body's weight.
  case needsWeight(MeasurementKind)
  case fatWithoutWeight
  case noteWithoutWeight
  /// The row has a date and a number, but starts with `#`.
  case commentedOut
  /// One cell has this problem, and the rest of its row was read.
  indirect case cellLeftOut(ImportProblem)

  /// The problem of a cell whose text was refused.
  init(_ error: InputError, in text: String) { self = .badValue(error, excerpt: text.excerpt) }

  /// Whether a date or a time could not be read.
  var isAboutMoment: Bool {
    guard case .badValue(let error, _) = self else { return false }
    return error == .notADate || error == .notATime
  }

  func at(line: Int) -> LineProblem { LineProblem(line: line, problem: self) }
}

/// A problem, and the line of the file on which it is. Lines count from 1.
struct LineProblem: Error, Equatable, Sendable {
  let line: Int
  let problem: ImportProblem
}

/// Parses a cell. If `parse` refuses it, the problem that is thrown quotes the cell's text.
func parseCell<Value>(
  _ text: String, with parse: (String) throws -> Value
) throws(ImportProblem) -> Value {
  do {
    return try parse(text)
  } catch {
    throw ImportProblem(error as? InputError ?? .notANumber, in: text)
  }
}
