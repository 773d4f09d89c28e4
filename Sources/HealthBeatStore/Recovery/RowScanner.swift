/// Finds the rows of one table in the raw bytes of a damaged SQLite file.
///
/// SQLite reaches a row only through the file's header and the pages above it, and its own recovery
/// code is not part of the library. This tries every byte as the start of a row instead, laid
/// out as https://www.sqlite.org/fileformat.html describes. It finds some that are only noise, so
/// the caller must verify each row's checksum.
struct RowScanner {
  /// The values of a row.
  struct Row: SQLRow {
    let values: [SQLValue]

    func integer(at column: Int32) -> Int64? {
      if case .integer(let number) = values[Int(column)] { number } else { nil }
    }

    func text(at column: Int32) -> String? {
      if case .text(let text) = values[Int(column)] { text } else { nil }
    }
  }

  /// How a value is stored, which SQLite calls its serial type.
  private enum ValueType {
    case constant(SQLValue)
    case integer(byteCount: Int)
    case text(byteCount: Int)

    /// Returns nil for a type that no column of a diary has.
    init?(serialType: Int) {
      switch serialType {
      case 0: self = .constant(.null)
      case 1...4: self = .integer(byteCount: serialType)
      case 5: self = .integer(byteCount: 6)
      case 6: self = .integer(byteCount: 8)
      case 8: self = .constant(.integer(0))
      case 9: self = .constant(.integer(1))
      case 13... where !serialType.isMultiple(of: 2): self = .text(byteCount: (serialType - 13) / 2)
      default: return nil
      }
    }

    var byteCount: Int {
      switch self {
      case .constant: 0
      case .integer(let byteCount), .text(let byteCount): byteCount
      }
    }
  }

  /// The page size of every diary that Health Beat has created.
  static let pageSize = 4096
  /// A page number takes four bytes.
  private static let pageNumberSize = 4
  /// How many bytes a row's header may have beyond one for each column. The serial type of a
  /// number takes one byte, but that of a long text takes more.
  private static let mostExtraHeaderBytes = 6

  let bytes: [UInt8]

  /// Calls `body` with everything that looks like a row of a table with this many columns, the
  /// first of which is an `INTEGER PRIMARY KEY`.
  ///
  /// Only the first `neededCount` columns have to be readable. The others are given as NULL.
  func forEachRow(columnCount: Int, neededCount: Int, _ body: (Row) -> Void) {
    // A row starts with the size of its header, and then the key's type, which is always NULL.
    let headerSizes = (columnCount + 1)...(columnCount + 1 + Self.mostExtraHeaderBytes)
    for start in bytes.indices.dropLast()
    where headerSizes.contains(Int(bytes[start])) && bytes[start + 1] == 0 {
      guard let values = values(ofRowAt: start, count: neededCount) else { continue }
      body(Row(values: values + repeatElement(.null, count: columnCount - neededCount)))
    }
  }

  private func values(ofRowAt start: Int, count: Int) -> [SQLValue]? {
    let headerSize = Int(bytes[start])
    var header = bytes[start...].prefix(headerSize).dropFirst()
    var types: [ValueType] = []
    while types.count < count {
      guard let serialType = Self.takeVarint(from: &header),
        let type = ValueType(serialType: serialType), type.byteCount < bytes.count
      else { return nil }
      types.append(type)
    }
    let size = types.reduce(headerSize) { $0 + $1.byteCount }
    guard var body = payload(at: start, size: size)?.dropFirst(headerSize) else { return nil }
    return types.map { type in
      let value = body.prefix(type.byteCount)
      body = body.dropFirst(type.byteCount)
      switch type {
      case .constant(let constant): return constant
      case .text: return .text(String(decoding: value, as: UTF8.self))
      case .integer(let byteCount):
        // Shifting up and back again extends the sign.
        let unusedBits = 64 - 8 * byteCount
        return .integer((value.bigEndianValue << unusedBits) >> unusedBits)
      }
    }
  }

  /// Returns a row's bytes. A row too long for its page goes on in a chain of other pages,
  /// each of which starts with the number of the next.
  private func payload(at start: Int, size: Int) -> ArraySlice<UInt8>? {
    let sizeInPage = Self.sizeInPage(ofRowOfSize: size)
    guard start + sizeInPage <= bytes.count else { return nil }
    var payload = bytes[start..<start + sizeInPage]
    var link = start + sizeInPage
    while payload.count < size {
      let pageNumber = Int(bytes[link...].prefix(Self.pageNumberSize).bigEndianValue)
      guard pageNumber >= 1, pageNumber * Self.pageSize <= bytes.count else { return nil }
      link = (pageNumber - 1) * Self.pageSize
      let contents = bytes[link + Self.pageNumberSize..<link + Self.pageSize]
      payload += contents.prefix(size - payload.count)
    }
    return payload
  }

  /// Returns how much of a row is kept in its own page, by the file format's formula.
  private static func sizeInPage(ofRowOfSize size: Int) -> Int {
    let most = pageSize - 35
    guard size > most else { return size }
    let least = (pageSize - 12) * 32 / 255 - 23
    let fillingOtherPages = least + (size - least) % (pageSize - pageNumberSize)
    return fillingOtherPages <= most ? fillingOtherPages : least
  }

  /// Reads a number of up to four bytes, in which a set top bit means that another byte follows.
  private static func takeVarint(from bytes: inout ArraySlice<UInt8>) -> Int? {
    var number = 0
    for _ in 0..<4 {
      guard let byte = bytes.popFirst() else { return nil }
      number = number << 7 | Int(byte & 0x7F)
      if byte < 0x80 { return number }
    }
    return nil
  }
}
