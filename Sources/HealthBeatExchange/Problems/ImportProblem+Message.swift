import HealthBeatModel
import HealthBeatWording
import Platform

extension ImportProblem {
  /// The problem in whole, translated sentences. They do not name the file or the line.
  var message: String {
    switch self {
    case .noWeights:
      tr("No weights were found. A table needs a column of dates and one of weights.")
    case .emptyFile:
      tr("The file is empty.")
    case .unknownFileKind:
      tr("This kind of file cannot be read. Unpack it, or save it as CSV or .xlsx.")
    case .unreadableFile(let kind):
      tr("This kind of file cannot be read.") + " " + kind.advice
    case .damaged:
      tr("The file is damaged or incomplete. Export or download it again.")
    case .invalidJSON:
      tr("The file is not valid JSON, or is incomplete. Export or download it again.")
    case .wrongXMLEncoding:
      tr("The file is not in the encoding that its first line names. Export it again.")
    case .passwordProtected:
      tr("The archive has a password. Unpack it first, and import what is inside.")
    case .nestedArchive:
      tr("An archive within an archive is not opened. Unpack the outer one first.")
    case .besideAppExport:
      tr("This is not part of the app’s weight history, and was left out.")
    case .newerExport:
      tr("A newer Health Beat made this export. Update to import it.")
    case .tooManyRows:
      tr("One import can have at most {limit} weigh-ins.", ImportLimits.weighIns.text)
    case .tooManyUnreadableRows:
      tr(
        "More than {limit} rows cannot be read, which is the limit.",
        ImportLimits.unreadableRows.text)
    case .tooManyHeadings:
      tr("There are too many tables, or rows that have only words. Import only those with weights.")
    case .tooManyRecords:
      tr("One import can have at most {limit} measurements and events.", ImportLimits.records.text)
    case .tooLargeUnpacked(let limit):
      tr("This is more than {limit} when unpacked, which is the limit.", Self.sizeText(limit))
    case .packedTooTightly:
      tr(
        "The archive unpacks to more than {limit} times its size, which is the limit. If it is a real export, unpack it first.",
        ImportLimits.unpackingRatio.text)
    case .tooManyMembers:
      tr(
        "The archive has more than {limit} files, which is the limit. Unpack it, and import only the files with weights.",
        ImportLimits.members.text)
    case .tooManyDatabases:
      tr("The archive has too many databases. Unpack it, and import this one by itself.")
    case .tooMuchText:
      tr(
        "There is more than {limit} of text, which is the limit for one import. Import it in smaller parts.",
        Self.sizeText(ImportLimits.textBytes))
    case .tooManyLines:
      tr(
        "There are more than {limit} lines, which is the limit for one import. Import them in smaller parts.",
        ImportLimits.rows.text)
    case .tooManyValues(let limit):
      tr(
        "There are more than {limit} cells or values, which is the limit for one import. Import them in smaller parts.",
        limit.text)
    case .lineTooLong:
      tr("A line or field is longer than 1 MB, which is the limit.")
    case .nestedTooDeeply:
      tr("The data is nested more than 64 levels deep, which is the limit.")
    case .noDate:
      tr("The row has no date.")
    case .noWeightInRow:
      tr("The row has no weight.")
    case .aboveHeader:
      tr("The row is above the table’s header.")
    case .splitDecimal:
      tr("A decimal comma seems to split the weight in two. Use a decimal point.")
    case .unclearStones:
      tr("The stones and pounds are not clear. Write them like 12 st 11 lb.")
    case .badRecord(let error):
      error.message
    case .badValue(let error, let excerpt):
      tr("“{text}”: {reason}", excerpt, error.message)
    case .badMeasurement(let error, let excerpt):
      tr("“{text}”: {reason}", excerpt, error.message)
    case .needsWeight(let kind):
      tr("{kind} cannot be worked out without a weight.", kind.title)
    case .fatWithoutWeight:
      tr("Body fat is kept with a weigh-in, and there is none for it on that day.")
    case .noteWithoutWeight:
      tr("The row has a note, but no weight to keep it with.")
    case .commentedOut:
      tr("The row starts with #, which makes it a comment.")
    case .cellLeftOut(let problem):
      problem.message + " " + tr("The rest of the row was read.")
    }
  }

  private static func sizeText(_ bytes: Int) -> String {
    bytes >= ImportLimits.gigabyte
      ? "\(bytes / ImportLimits.gigabyte) GB" : "\(bytes / ImportLimits.megabyte) MB"
  }
}
