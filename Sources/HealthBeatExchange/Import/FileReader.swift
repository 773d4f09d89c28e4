/// Finds the weigh-ins in one file, whatever its kind.
struct FileReader {
  private let meter: Meter
  private(set) var documents: [Document] = []
  /// The members, sheets and tables that were passed over, where that could surprise.
  private(set) var skipped: [SkippedRow] = []

  init(meter: Meter) { self.meter = meter }

  mutating func read(path: String) throws {
    let file = try InputFile(path: path, meter: meter)
    let bytes = file.bytes()
    guard FileKind(try bytes.peek()) == .zip else { return try read(bytes, name: path) }
    let archive = try ZipArchive(file, meter: meter)
    if archive.has(ExcelWorkbook.index) {
      keep(try ExcelWorkbook(archive, file: path, meter: meter).read())
    } else if archive.has("mimetype"), archive.has(OpenDocument.content) {
      try archive.withMember(OpenDocument.content) {
        keep(try OpenDocument(file: path, meter: meter).read($0))
      }
    } else {
      try read(archive, path: path)
    }
  }

  /// Reads a file that is not an archive.
  mutating func read(_ bytes: ByteStream, name: String) throws {
    let text = try bytes.decoded()
    switch FileKind(try text.peek()) {
    case .zip, .otherArchive, .binary: throw Problem.unknownKind
    case let kind: keep(try documents(in: text, kind: kind, name: name, isAmongOthers: false))
    }
  }

  /// An archive holds much else. A member is read only where its start shows that it has weights.
  private mutating func read(_ archive: ZipArchive, path: String) throws {
    func matters(_ name: String) -> Bool {
      !name.hasPrefix("__MACOSX/") && !name.hasSuffix(".DS_Store")
    }
    let isAmongOthers = archive.members.count { matters($0.name) } > 1
    var (found, empty) = ([Document](), [SkippedRow]())
    try archive.forEachMember { member, bytes in
      guard matters(member) else { return }
      let (name, text) = (path + "/" + member, try bytes.decoded())
      let kind = FileKind(try text.peek())
      if kind == .zip || kind == .otherArchive {
        return skipped.append(SkippedRow(name, .nestedArchive))
      }
      let documents = try naming(name) {
        try self.documents(in: text, kind: kind, name: name, isAmongOthers: isAmongOthers)
      }
      found += documents
      if !documents.contains(where: \.hasContent) { empty.append(SkippedRow(name, .noWeights)) }
    }
    // A profile or a list of goals may have a date and a weight too.
    if found.contains(where: { $0.app != nil && $0.hasContent }) {
      skipped += found.filter { $0.app == nil && $0.hasContent }.map {
        SkippedRow($0.file, .besideAnExport)
      }
      found.removeAll { $0.app == nil }
    } else if found.contains(where: \.hasContent) {
      skipped += empty
    }
    keep(found)
  }

  private func documents(in text: ByteStream, kind: FileKind, name: String, isAmongOthers: Bool)
    throws -> [Document]
  {
    switch kind {
    case .xml(root: AppleHealth.root): return [try AppleHealth.read(text, file: name, meter: meter)]
    case .xml(root: OpenDocument.flatRoot):
      return try OpenDocument(file: name, meter: meter).read(text)
    case .json where try !isAmongOthers || JSONFile.isPromising(text.peek()):
      return try JSONFile.read(text, file: name, meter: meter)
    case .text:
      let (delimiter, namesWeights) = Delimiter.guess(from: try text.peek())
      guard namesWeights || !isAmongOthers else { return [] }
      return try TableReader.read(text, delimiter: delimiter, file: name, meter: meter)
    default: return []
    }
  }

  /// Beside a table that names its weights, those that do not are about something else.
  private mutating func keep(_ found: [Document]) {
    let filled = found.filter(\.hasContent)
    let hasNamed = filled.contains(where: \.namesWeights)
    for document in found where !filled.isEmpty {
      if document.hasContent, document.namesWeights || !hasNamed {
        documents.append(document)
      } else if let line = document.readings.first?.line ?? document.problems.first?.line {
        skipped.append(SkippedRow(document.file, Problem.noWeights.at(line: line)))
      }
    }
  }
}

/// Turns a problem into an error that names its file.
func naming<Value>(_ file: String, _ body: () throws -> Value) throws -> Value {
  do {
    return try body()
  } catch let problem as Problem {
    throw SkippedRow(file, problem).failure
  }
}
