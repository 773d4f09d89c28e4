/// Finds the tables of weigh-ins in one file, whatever its kind.
struct FileReader {
  private let context: ImportContext
  private(set) var tables: [ParsedTable] = []
  /// The files, sheets and tables that were left out although a person might expect them.
  private(set) var skipped: [FileProblem] = []
  /// Every table that a person could import by choosing its columns, and those that are imported.
  private(set) var outlines: [TableOutline] = []

  init(context: ImportContext) { self.context = context }

  mutating func read(path: String) throws {
    let file = try InputFile(path: path, context: context)
    let stream = file.stream()
    if DatabaseFile.recognises(try stream.peek()) {
      keep([try DatabaseFile.read(stream, path: path, context: context)])
      return
    }
    guard FileKind(signatureOf: try stream.peek()) == .zip else {
      try readPlainFile(stream, name: path)
      return
    }
    let archive = try ZipArchive(file, limits: context.limits)
    if let kind = UnreadableFile(members: archive.memberNames) {
      throw ImportProblem.unreadableFile(kind)
    } else if ExcelWorkbook.recognises(archive) {
      keep(try ExcelWorkbook(archive, file: path, context: context).read())
    } else if OpenDocumentWorkbook.recognises(archive) {
      try archive.readMember(named: OpenDocumentWorkbook.contentMember) { content in
        keep(try OpenDocumentWorkbook(file: path, context: context).read(content))
      }
    } else {
      try readMembers(of: archive, path: path)
    }
  }

  /// Reads a file that is not a zip.
  mutating func readPlainFile(_ stream: ByteStream, name: String) throws {
    guard try !stream.peek().isEmpty else {
      skipped.append(FileProblem(.emptyFile, in: name))
      return
    }
    let start = try FileStart(of: stream, encoding: context.options.encoding)
    if let kind = start.unreadableKind { throw ImportProblem.unreadableFile(kind) }
    switch start.kind {
    case .zip, .otherArchive, .binary:
      throw ImportProblem.unknownFileKind
    case .xml, .json, .text:
      keep(try tables(in: stream, start: start, name: name, isAmongOtherFiles: false))
    }
  }

  private mutating func readMembers(of archive: ZipArchive, path: String) throws {
    let hasSeveralFiles = archive.memberNames.count { !Self.isMacOSMetadata($0) } > 1
    var found: [ParsedTable] = []
    var membersWithoutWeights: [FileProblem] = []
    var databases: [String] = []
    try archive.forEachMember { member, stream in
      guard !Self.isMacOSMetadata(member) else { return }
      if DatabaseFile.recognises(try stream.peek()) { return databases.append(member) }
      let name = path + "/" + member
      let start = try FileStart(of: stream, encoding: context.options.encoding)
      if start.kind == .zip || start.kind == .otherArchive {
        skipped.append(FileProblem(.nestedArchive, in: name))
        return
      }
      if let kind = start.unreadableKind {
        membersWithoutWeights.append(FileProblem(.unreadableFile(kind), in: name))
        return
      }
      let memberTables = try attributingProblems(to: name) {
        try tables(in: stream, start: start, name: name, isAmongOtherFiles: hasSeveralFiles)
      }
      found += memberTables
      if !memberTables.contains(where: \.hasContent) {
        membersWithoutWeights.append(FileProblem(.noWeights, in: name))
      }
    }
    for member in databases.prefix(ImportLimits.databases) {
      let name = path + "/" + member
      do {
        found.append(
          try DatabaseFile.read(member: member, of: archive, file: name, context: context))
      } catch ImportProblem.unreadableFile(let kind) {
        skipped.append(FileProblem(.unreadableFile(kind), in: name))
      }
    }
    skipped += databases.dropFirst(ImportLimits.databases).map {
      FileProblem(.tooManyDatabases, in: path + "/" + $0)
    }

    let isAppExport = found.contains { $0.app != nil && $0.hasContent }
    if isAppExport {
      // The app's profile or list of goals may have a date and a weight too, but is no weigh-in.
      let otherTables = found.filter { $0.app == nil && $0.hasContent }
      skipped += otherTables.map { FileProblem(.besideAppExport, in: $0.file) }
      found.removeAll { $0.app == nil }
    } else if found.contains(where: \.hasContent) || !hasSeveralFiles {
      // A person made this archive, and probably meant every file in it to be imported.
      skipped += membersWithoutWeights
    }
    keep(found)
  }

  private static func isMacOSMetadata(_ member: String) -> Bool {
    member.hasPrefix("__MACOSX/") || member.hasSuffix(".DS_Store")
  }

  /// Reads one file or member. An archive may hold thousands of files about other things, so one
  /// that is among others is read only if its start shows that it has weights.
  private func tables(
    in stream: ByteStream, start: FileStart, name: String, isAmongOtherFiles: Bool
  ) throws -> [ParsedTable] {
    switch start.kind {
    case .xml(root: AppleHealth.rootElement):
      return [try AppleHealth.read(stream, file: name, context: context)]
    case .xml(root: OpenDocumentWorkbook.flatRootElement):
      return try OpenDocumentWorkbook(file: name, context: context).read(stream)
    case .json where try HealthBeatJSON.isLargeExport(stream):
      return try HealthBeatJSON.readLargeExport(stream, file: name, context: context)
    case .json:
      if isAmongOtherFiles, !Self.jsonMayHaveWeights(start.text) { return [] }
      return try parseWholeText(of: stream) { text in
        try context.limits.countJSON(text)
        return try JSONFile.read(text, file: name, context: context)
      }
    case .text:
      if let delimiter = Tanita.delimiter(ofTextStarting: start.text) {
        return try parseWholeText(of: stream) { text in
          try context.limits.countTable(text, delimiter: delimiter)
          return [try Tanita.read(text, delimiter: delimiter, file: name, context: context)]
        }
      }
      if isAmongOtherFiles, !HeadingWords.mayNameWeight(start.text) { return [] }
      let guess = try DelimiterGuess.best(for: start.text, limits: context.limits)
      if isAmongOtherFiles, !guess.namesWeights { return [] }
      return try parseWholeText(of: stream) { text in
        try context.limits.countTable(text, delimiter: guess.delimiter)
        return try SheetReader.read(text, delimiter: guess.delimiter, file: name, context: context)
      }
    case .xml, .zip, .otherArchive, .binary:
      return []
    }
  }

  /// Whether a JSON file has a key for weights near its start, or is one of our own exports.
  private static func jsonMayHaveWeights(_ start: ArraySlice<UInt8>) -> Bool {
    let keyStarts = [
      "\"weight", "\"Weight", "\"bodyWeight", "\"body_weight", "\"\(JSONExport.formatName)\"",
    ]
    return keyStarts.contains { start.contains(text: $0) }
  }

  /// Reads a stream to its end, converts it to UTF-8 and hands it to `parse`.
  private func parseWholeText(
    of stream: ByteStream, with parse: ([UInt8]) throws -> [ParsedTable]
  ) throws -> [ParsedTable] {
    try context.progress.whileParsingWholeText {
      let text = try decodeWhole(stream)
      var tables = try parse(text.utf8)
      if !text.utf8.allSatisfy(\.isASCII) {
        for index in tables.indices { tables[index].encoding = text.encoding }
      }
      return tables
    }
  }

  private func decodeWhole(_ stream: ByteStream) throws -> (utf8: [UInt8], encoding: TextEncoding) {
    guard let bytes = try stream.readAll(limit: context.limits.roomForText) else {
      throw ImportProblem.tooMuchText
    }
    guard let encoding = context.options.encoding ?? TextEncoding(detectingIn: bytes[...]) else {
      throw ImportProblem.unknownFileKind
    }
    try context.limits.countText(bytes: encoding.utf8Count(of: bytes[...]))
    return (encoding.utf8(from: bytes[...]), encoding)
  }

  /// Keeps the tables that have something to import. If one of them calls its numbers weights, any
  /// whose weights are only a guess is about something else, such as food.
  private mutating func keep(_ found: [ParsedTable]) {
    let someTableNamesWeights = found.contains { $0.hasContent && $0.namesWeights }
    var kept: [ParsedTable] = []
    for var table in found {
      let hasGuessedWeights = !table.namesWeights && table.rows.contains { $0.weight != nil }
      let isKept = table.hasContent && !(hasGuessedWeights && someTableNamesWeights)
      table.outline?.isImported = isKept
      if let outline = table.outline, isKept || outline.couldBeImported { outlines.append(outline) }
      if isKept {
        kept.append(table)
      } else if let line = table.firstDatedLine, found.count > 1 {
        skipped.append(FileProblem(ImportProblem.noWeights.at(line: line), in: table.file))
      }
    }
    kept.namePeopleBySheet()
    kept.joinRowsWithoutWeights()
    tables += kept
  }
}
