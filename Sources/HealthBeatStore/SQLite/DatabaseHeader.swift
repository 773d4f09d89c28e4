import Platform

/// The first 100 bytes of an SQLite file, as https://www.sqlite.org/fileformat.html lays them out.
enum DatabaseHeader {
  static let size = 100
  static let pageSize = 16..<18
  /// The offset of a byte that makes SQLite refuse to write if it is above `latestWriteVersion`.
  static let writeVersion = 18
  static let latestWriteVersion: UInt8 = 2
  static let pageCount = 28..<32
  static let applicationID = 68..<72

  /// Whether a file begins as a diary or a backup does.
  static func isDiary(_ path: String) throws(FileError) -> Bool {
    let header = try Files.firstBytes(of: path, count: size)
    return header.count >= applicationID.upperBound && header.starts(with: "SQLite format 3".utf8)
      && header[applicationID].bigEndianValue == Schema.applicationID
  }
}

extension Collection<UInt8> {
  /// The number that up to eight bytes make, the most significant first.
  var bigEndianValue: Int64 { reduce(0) { $0 << 8 | Int64($1) } }
}
