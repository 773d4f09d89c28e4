/// Counts what one import has read so far, and throws when that passes one of `ImportLimits`.
final class LimitCounter {
  private var unpackedBytes = 0
  private var weighIns = 0
  private var unreadableRows = 0
  private var headings = 0
  private var workbookBytes = 0
  private var databaseBytes = 0
  private var records = 0
  private var textBytes = 0
  private var rows = 0
  private var cells = 0
  private var jsonValues = 0

  /// How many more bytes of text may be held in memory.
  var roomForText: Int { ImportLimits.textBytes - textBytes }

  /// Throws if this many more bytes would pass the limit. It does not count them, so a file can be
  /// refused by its stated size before it is read.
  func requireRoom(forBytes count: Int) throws(ImportProblem) {
    guard count <= ImportLimits.unpackedBytes - unpackedBytes else {
      throw .tooLargeUnpacked(limitBytes: ImportLimits.unpackedBytes)
    }
  }

  func countBytes(_ count: Int) throws(ImportProblem) {
    try requireRoom(forBytes: count)
    unpackedBytes += count
  }

  func countWorkbook(bytes: Int) throws(ImportProblem) {
    workbookBytes += bytes
    guard workbookBytes <= ImportLimits.workbookBytes else {
      throw .tooLargeUnpacked(limitBytes: ImportLimits.workbookBytes)
    }
  }

  func countDatabase(bytes: Int) throws(ImportProblem) {
    databaseBytes += bytes
    guard databaseBytes <= ImportLimits.databaseBytes else {
      throw .tooLargeUnpacked(limitBytes: ImportLimits.databaseBytes)
    }
  }

  /// Counts measurements and events.
  func countRecords(_ count: Int) throws(ImportProblem) {
    records += count
    guard records <= ImportLimits.records else { throw .tooManyRecords }
  }

  func countText(bytes: Int) throws(ImportProblem) {
    textBytes += bytes
    guard textBytes <= ImportLimits.textBytes else { throw .tooMuchText }
  }

  func countRows(_ count: Int) throws(ImportProblem) {
    rows += count
    guard rows <= ImportLimits.rows else { throw .tooManyLines }
  }

  func countCells(_ count: Int) throws(ImportProblem) {
    cells += count
    guard cells <= ImportLimits.cells else { throw .tooManyValues(limit: ImportLimits.cells) }
  }

  func countJSONValues(_ count: Int) throws(ImportProblem) {
    jsonValues += count
    guard jsonValues <= ImportLimits.jsonValues else {
      throw .tooManyValues(limit: ImportLimits.jsonValues)
    }
  }

  func countWeighIn() throws(ImportProblem) {
    weighIns += 1
    guard weighIns <= ImportLimits.weighIns else { throw .tooManyRows }
  }

  func countUnreadableRow() throws(ImportProblem) {
    unreadableRows += 1
    guard unreadableRows <= ImportLimits.unreadableRows else { throw .tooManyUnreadableRows }
  }

  func countHeadings(_ count: Int) throws(ImportProblem) {
    headings += count
    guard headings <= ImportLimits.headings else { throw .tooManyHeadings }
  }
}
