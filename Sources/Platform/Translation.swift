import CGLib

let textDomain = "health-beat"

/// Translates a message, and fills each `{name}` in it. The values come in the order in which the
/// English text first names them. The message is one plain literal, so that xgettext finds it.
package func tr(_ message: StaticString, _ values: String...) -> String {
  let english = message.description
  return fill(english.withCString { String(cString: dgettext(textDomain, $0)) }, english, values)
}

/// Translates a message whose English has several meanings, which `context` tells apart.
package func trc(_ context: StaticString, _ message: StaticString, _ values: String...) -> String {
  let (english, key) = (message.description, "\(context)\u{4}\(message)")
  let translated = key.withCString { String(cString: dgettext(textDomain, $0)) }
  return fill(translated == key ? english : translated, english, values)
}

/// Translates a message about a number of things, which `{count}` stands for.
package func trn(
  _ singular: StaticString, _ plural: StaticString, _ count: Int, _ values: String...
) -> String {
  let translated = singular.description.withCString { one in
    plural.description.withCString {
      String(cString: dngettext(textDomain, one, $0, count.magnitude))
    }
  }
  return fill(translated, "{count}\(plural)", [count.text] + values)
}

/// One pass over the template, so that braces in a user's text stay as they are.
private func fill(_ template: String, _ english: String, _ values: [String]) -> String {
  guard !values.isEmpty else { return template }
  var names: [Substring] = []
  for name in pieces(of: english).compactMap(\.name) where !names.contains(name) {
    names.append(name)
  }
  let known = Dictionary(uniqueKeysWithValues: zip(names, values))
  return pieces(of: template).map { ($0.name.flatMap { known[$0] } ?? "") + $0.text }.joined()
}

/// Cuts a template before each placeholder.
private func pieces(of template: String) -> [(name: Substring?, text: Substring)] {
  template.split(separator: "{", omittingEmptySubsequences: false).map { piece in
    guard let close = piece.firstIndex(of: "}") else { return (nil, piece) }
    return (piece[..<close], piece[piece.index(after: close)...])
  }
}
