/// What the first chunk of a file shows. It decides whether and how the rest is read.
struct FileStart {
  let kind: FileKind
  /// The chunk in UTF-8. It is empty for an archive, and for any other file that is not text.
  let text: ArraySlice<UInt8>
  /// It is nil unless the file is of a kind that we know and cannot read.
  let unreadableKind: UnreadableFile?

  /// Looks at a stream without consuming it. If `encoding` is nil, it is detected.
  init(of stream: ByteStream, encoding: TextEncoding?) throws {
    let bytes = try stream.peek()
    if let signedKind = FileKind(signatureOf: bytes) {
      kind = signedKind
      text = []
    } else if let encoding = encoding ?? TextEncoding(detectingIn: bytes) {
      text = encoding.utf8(from: bytes)[...]
      kind = FileKind(text: text)
    } else {
      kind = .binary
      text = []
    }
    unreadableKind = UnreadableFile(firstBytes: bytes, kind: kind)
  }
}
