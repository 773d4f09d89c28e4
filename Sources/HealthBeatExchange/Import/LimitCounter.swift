/// Counts what one import has read so far, and throws when that passes one of `ImportLimits`.
final class LimitCounter {
  private var unpackedBytes = 0
  private var weighIns = 0
  private var otherRows = 0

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

  func countWeighIn() throws(ImportProblem) {
    weighIns += 1
    guard weighIns <= ImportLimits.weighIns else { throw .tooManyRows }
  }

  /// Counts an unreadable row or the header of a further table. These take memory just as weigh-ins
  /// do, so as many are allowed.
  func countOtherRow() throws(ImportProblem) {
    otherRows += 1
    guard otherRows <= ImportLimits.weighIns else { throw .tooManyRows }
  }
}
