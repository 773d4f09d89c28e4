import CGLib
import Platform

/// Reads a command's options with GOptionContext, which also lays out its help.
final class OptionParser {
  private let command: Command
  private let context: OpaquePointer?
  /// Where GLib puts each option's value: a string, or a boolean for a flag.
  private let slots: UnsafeMutableBufferPointer<UnsafeMutablePointer<CChar>?>
  private var strings: [UnsafeMutablePointer<CChar>?] = []

  init(for command: Command) {
    self.command = command
    g_set_prgname("health-beat \(command.name)")
    context = g_option_context_new(command.operands)
    slots = .allocate(capacity: command.options.count)
    slots.initialize(repeating: nil)
    g_option_context_set_summary(context, command.summary)
    g_option_context_set_description(context, tr("Example:") + "\n  health-beat \(command.example)")
    let entries = command.options.enumerated().map { index, option in
      // As "file names", values stay bytes and are not converted from the locale's encoding.
      GOptionEntry(
        long_name: keep(option.name), short_name: 0, flags: 0,
        arg: option.value == nil ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
        arg_data: slots.baseAddress?.advanced(by: index), description: keep(option.help),
        arg_description: option.value.flatMap(keep))
    }
    g_option_context_add_main_entries(context, entries + [GOptionEntry()], nil)
    g_option_context_set_ignore_unknown_options(context, 1)
  }

  deinit {
    g_option_context_free(context)
    slots.deallocate()
    for string in strings { g_free(string) }
  }

  /// For `--help`, GLib prints the help and exits.
  func parse(_ words: [String]) throws(Failure) -> Arguments {
    var vector = ([command.name] + words).map(keep) + [nil]
    var count = gint(words.count + 1)
    var error: UnsafeMutablePointer<GError>?
    let isParsed = vector.withUnsafeMutableBufferPointer { buffer in
      var start = buffer.baseAddress
      return g_option_context_parse(context, &count, &start, &error) != 0
    }
    guard isParsed else { throw misuse(Failure(taking: error).message + ".") }
    var options: [String: String] = [:]
    for (option, slot) in zip(command.options, slots) where slot != nil {
      options[option.name] = option.value == nil ? "" : String(taking: slot)
    }
    let rest = vector[1..<Int(count)].compactMap { String(borrowing: $0) }
    return Arguments(operands: try operands(in: rest), options: options)
  }

  /// What GLib did not know is an operand, unless it looks like an option. So `-5` is a weight.
  private func operands(in rest: [String]) throws(Failure) -> [String] {
    let before = rest.prefix { $0 != "--" }
    if let unknown = before.first(where: {
      $0.hasPrefix("-") && $0.dropFirst().first?.isNumber == false
    }) {
      throw misuse(tr("There is no option {option}.", unknown))
    }
    let operands = Array(before + rest.dropFirst(before.count + 1))
    if operands.count < command.operandCount.lowerBound {
      throw misuse(tr("This command needs {operands}.", command.operands))
    }
    if let extra = operands.dropFirst(command.operandCount.upperBound).first {
      throw misuse(tr("“{word}” was not expected.", extra))
    }
    return operands
  }

  private func misuse(_ reason: String) -> Failure {
    Failure(badInput: reason + " " + tr("See “{command}”.", "health-beat \(command.name) --help"))
  }

  private func keep(_ text: String) -> UnsafeMutablePointer<CChar>? {
    strings.append(g_strdup(text))
    return strings[strings.count - 1]
  }
}
