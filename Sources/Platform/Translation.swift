import CGLib

/// The name of the gettext catalogues.
let textDomain = "health-beat"

/// Translates a message, and fills each `{name}` in it. The values come in the order in which the
/// English text first names them. The message must be one plain literal, so that xgettext finds it.
package func tr(_ message: StaticString, _ values: String...) -> String {
  let english = message.description
  let translated = english.withCString { String(cString: dgettext(textDomain, $0)) }
  return fill(translated, with: values, inOrderOf: english)
}

/// Translates a message whose English has several meanings, which `context` tells apart.
package func trc(_ context: StaticString, _ message: StaticString, _ values: String...) -> String {
  let english = message.description
  let translated = english.withCString {
    String(cString: g_dpgettext2(textDomain, context.description, $0))
  }
  return fill(translated, with: values, inOrderOf: english)
}

/// Translates a message about a number of things. `{count}` stands for that number, and `values`
/// fill the other placeholders.
package func trn(
  _ singular: StaticString, _ plural: StaticString, _ count: Int, _ values: String...
) -> String {
  let translated = singular.description.withCString { singular in
    plural.description.withCString { plural in
      String(cString: dngettext(textDomain, singular, plural, count.magnitude))
    }
  }
  return fill(translated, with: [count.text] + values, inOrderOf: "{count}\(plural)")
}

/// Replaces the placeholders in a translation. The first value belongs to the first placeholder of
/// `english`, and so on. Values are not searched again, so braces in a user's text stay as they
/// are.
private func fill(_ template: String, with values: [String], inOrderOf english: String) -> String {
  guard !values.isEmpty else { return template }
  var names: [Substring] = []
  for name in pieces(of: english).compactMap(\.placeholder) where !names.contains(name) {
    names.append(name)
  }
  let valuesByName = Dictionary(uniqueKeysWithValues: zip(names, values))
  var result = ""
  for piece in pieces(of: template) {
    if let name = piece.placeholder, let value = valuesByName[name] { result += value }
    result += piece.text
  }
  return result
}

/// A placeholder's name and the text that follows it. A message's first piece has only text.
private struct MessagePiece {
  let placeholder: Substring?
  let text: Substring
}

private func pieces(of message: String) -> [MessagePiece] {
  message.split(separator: "{", omittingEmptySubsequences: false).map { piece in
    guard let close = piece.firstIndex(of: "}") else {
      return MessagePiece(placeholder: nil, text: piece)
    }
    return MessagePiece(placeholder: piece[..<close], text: piece[close...].dropFirst())
  }
}
