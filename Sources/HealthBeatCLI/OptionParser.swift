import CGLib
import Platform

/// Parses a command's options with GLib's GOptionContext, which also lays out its help.
final class OptionParser {
  private typealias CString = UnsafeMutablePointer<CChar>

  private let command: Command
  private let context: OpaquePointer?
  /// GLib writes each option's value here, in the order of `command.options`. For a flag it writes
  /// a boolean in place of the string, so any element that is not nil means that it was given.
  private let values: UnsafeMutableBufferPointer<CString?>
  /// The C strings that GLib has pointers to. They are freed with the parser.
  private var ownedStrings: [CString?] = []

  init(for command: Command) {
    self.command = command
    g_set_prgname("health-beat \(command.name)")
    context = g_option_context_new(command.operands)
    values = .allocate(capacity: command.options.count)
    values.initialize(repeating: nil)
    g_option_context_set_summary(context, command.summary)
    g_option_context_set_description(context, tr("Example:") + "\n  health-beat \(command.example)")
    let entries = command.options.enumerated().map { index, option in
      // GLib converts a string option from the locale's encoding, but leaves a file name's bytes
      // alone. Every value is declared as a file name, so that UTF-8 works in the C locale too.
      let valueType = option.isRepeatable ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_FILENAME
      return GOptionEntry(
        long_name: ownedCopy(of: option.name), short_name: 0, flags: 0,
        arg: option.isFlag ? G_OPTION_ARG_NONE : valueType,
        arg_data: values.baseAddress?.advanced(by: index), description: ownedCopy(of: option.help),
        arg_description: option.valueName.flatMap(ownedCopy))
    }
    let endOfEntries = GOptionEntry()
    g_option_context_add_main_entries(context, entries + [endOfEntries], nil)
    g_option_context_set_ignore_unknown_options(context, 1)
  }

  deinit {
    g_option_context_free(context)
    values.deallocate()
    for string in ownedStrings { g_free(string) }
  }

  /// Parses the words after the command's name. For `--help`, GLib prints the help and exits.
  func parse(_ words: [String]) throws(Failure) -> Arguments {
    var argv = ([command.name] + words).map(ownedCopy) + [nil]
    var argc = gint(words.count + 1)
    var error: UnsafeMutablePointer<GError>?
    let isParsed = argv.withUnsafeMutableBufferPointer { buffer in
      var start = buffer.baseAddress
      return g_option_context_parse(context, &argc, &start, &error) != 0
    }
    guard isParsed else { throw usageError(Failure(taking: error).message + ".") }
    var options: [String: String] = [:]
    var repeated: [String: [String]] = [:]
    for (option, value) in zip(command.options, values) {
      guard let value else { continue }
      if option.isRepeatable {
        repeated[option.name] = Self.takeStrings(at: value)
      } else {
        options[option.name] = option.isFlag ? "" : String(taking: value)
      }
    }
    let unparsedWords = argv[1..<Int(argc)].compactMap { String(borrowing: $0) }
    return Arguments(
      operands: try operands(in: unparsedWords), options: options, repeatedOptions: repeated)
  }

  /// For a repeatable option, GLib writes the address of a list of strings that ends with nil.
  private static func takeStrings(at address: CString) -> [String] {
    let list = UnsafeMutableRawPointer(address).assumingMemoryBound(to: CString?.self)
    defer { g_strfreev(list) }
    return (0..<Int(g_strv_length(list))).compactMap { String(borrowing: list[$0]) }
  }

  /// Checks the words that GLib did not take as options, and returns them without any `--`.
  private func operands(in words: [String]) throws(Failure) -> [String] {
    let beforeSeparator = words.prefix { $0 != "--" }
    let afterSeparator = words.dropFirst(beforeSeparator.count + 1)
    if let unknown = beforeSeparator.first(where: Self.looksLikeOption) {
      throw usageError(tr("There is no option {option}.", unknown))
    }
    let operands = Array(beforeSeparator + afterSeparator)
    if operands.count < command.operandCount.lowerBound {
      throw usageError(tr("This command needs {operands}.", command.operands))
    }
    if let extra = operands.dropFirst(command.operandCount.upperBound).first {
      throw usageError(tr("“{word}” was not expected.", extra))
    }
    return operands
  }

  /// A negative number is an operand, so that `add -5` is refused as a weight and not as an option.
  private static func looksLikeOption(_ word: String) -> Bool {
    guard word.hasPrefix("-"), let second = word.dropFirst().first else { return false }
    return !second.isNumber
  }

  private func usageError(_ reason: String) -> Failure {
    Failure(badInput: reason + " " + tr("See “{command}”.", "health-beat \(command.name) --help"))
  }

  private func ownedCopy(of text: String) -> CString? {
    let copy: CString? = g_strdup(text)
    ownedStrings.append(copy)
    return copy
  }
}
