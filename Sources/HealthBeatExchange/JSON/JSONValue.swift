/// A value that was read from a JSON file.
enum JSONValue: Equatable {
  case null
  /// A string, a number or a boolean. All three are kept as text, like the cells of a table.
  case scalar(String)
  case array([JSONValue])
  case object([String: JSONValue])

  /// The member with this key. It is `null` if there is none, or if this is not an object.
  subscript(key: String) -> JSONValue {
    guard case .object(let members) = self else { return .null }
    return members[key] ?? .null
  }

  /// The text of a string, a number or a boolean. It is nil for any other value.
  var text: String? {
    guard case .scalar(let text) = self else { return nil }
    return text
  }
}
