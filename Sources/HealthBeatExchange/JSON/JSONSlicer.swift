/// Cuts a long JSON object into pieces, so that it need never be in memory whole.
///
/// The elements of each member that is an array are handed over in batches, each a JSON array of its
/// own. What remains is the object with those arrays empty. Nothing is parsed or checked here: if
/// every piece is valid JSON, so is the document.
struct JSONSlicer {
  struct Batch {
    /// The key of the member that the elements belong to.
    let member: String
    /// The line of the document on which `text` starts.
    let firstLine: Int
    var text: [UInt8]
  }

  /// A batch ends with the first element that takes it past this size.
  private static let batchBytes = 1 << 16
  /// The longest note takes less than this, even with every character escaped.
  private static let largestPieceBytes = 4 * ImportLimits.megabyte
  /// The number of open brackets between the elements of a member's array.
  private static let depthOfElements = 2

  private var remainder: [UInt8] = []
  private var batch: Batch?
  private var depth = 0
  private var line = 1
  private var isInString = false
  private var isEscaped = false
  /// Whether a batch was ended at a comma, and nothing has followed yet.
  private var isElementDue = false

  /// Reads a document in UTF-8. Calls `onBatch` with each batch, and returns what remains.
  static func read(_ stream: ByteStream, onBatch: (Batch) throws -> Void) throws -> [UInt8] {
    var slicer = JSONSlicer()
    while let chunk = try stream.nextChunk() {
      for byte in chunk { try slicer.add(byte, onBatch: onBatch) }
      guard max(slicer.remainder.count, slicer.batch?.text.count ?? 0) <= largestPieceBytes else {
        throw ImportProblem.lineTooLong.at(line: slicer.line)
      }
    }
    return slicer.remainder
  }

  private mutating func add(_ byte: UInt8, onBatch: (Batch) throws -> Void) throws {
    guard !isInString else {
      isInString = isEscaped || byte != .quote
      isEscaped = !isEscaped && byte == .backslash
      return append(byte)
    }
    let isBetweenElements = batch != nil && depth == Self.depthOfElements
    switch byte {
    case UInt8(ascii: "[") where depth == Self.depthOfElements - 1:
      depth += 1
      remainder.append(byte)
      batch = Batch(member: latestKey, firstLine: line, text: [byte])
      return
    case .comma where isBetweenElements && batch?.text.count ?? 0 > Self.batchBytes:
      let member = try endBatch(onBatch)
      batch = Batch(member: member, firstLine: line, text: [UInt8(ascii: "[")])
      isElementDue = true
      return
    case UInt8(ascii: "]") where isBetweenElements:
      guard !isElementDue else { throw ImportProblem.invalidJSON }
      _ = try endBatch(onBatch)
      depth -= 1
    case UInt8(ascii: "["), UInt8(ascii: "{"): depth += 1
    case UInt8(ascii: "]"), UInt8(ascii: "}"): depth -= 1
    case .quote: isInString = true
    case .lineFeed: line += 1
    default: break
    }
    if !byte.isWhitespace { isElementDue = false }
    append(byte)
  }

  private mutating func append(_ byte: UInt8) {
    if batch == nil { remainder.append(byte) } else { batch?.text.append(byte) }
  }

  /// Hands the batch over, and returns the key of its member.
  private mutating func endBatch(_ onBatch: (Batch) throws -> Void) throws -> String {
    guard var finished = batch else { return "" }
    batch = nil
    finished.text.append(UInt8(ascii: "]"))
    try onBatch(finished)
    return finished.member
  }

  /// The text between the last two quotes of the remainder.
  private var latestKey: String {
    let end = remainder.lastIndex(of: .quote) ?? 0
    let start = remainder[..<end].lastIndex(of: .quote).map { $0 + 1 } ?? end
    return String(decoding: remainder[start..<end], as: UTF8.self)
  }
}
