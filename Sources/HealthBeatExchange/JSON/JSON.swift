import HealthBeatModel
import Platform

/// A piece of JSON text to print. Its objects keep their members in the order given, and each
/// initialiser writes `null` for nil.
package struct JSON: Sendable, CustomStringConvertible {
  package static let null = JSON(text: "null")

  /// Numbers are rounded to eleven decimals, which is enough to give any weight in pounds exactly
  /// in kilograms.
  private static let roundingFactor = 1e11

  package let description: String

  private init(text: String) { description = text }

  package init(_ truth: Bool) { self.init(text: String(truth)) }

  package init(_ number: Int?) { self.init(text: number.map(String.init) ?? "null") }

  /// Rounds the number, so that 0.1 + 0.2 is written as 0.3. Infinity and NaN become `null`.
  package init(_ number: Double?) {
    guard let number, number.isFinite else {
      self = .null
      return
    }
    let rounded = (number * Self.roundingFactor).rounded() / Self.roundingFactor
    let withoutNegativeZero = rounded == 0 ? 0 : rounded
    self.init(text: String(withoutNegativeZero))
  }

  /// Writes a count of thousandths as a decimal number: 81.4 for 81,400.
  package init(thousandths: Int?) {
    self.init(text: thousandths.map { decimalText(thousandths: $0) } ?? "null")
  }

  package init(_ string: String?) { self.init(text: string.map(Self.quoted) ?? "null") }

  package init(_ date: LocalDate?) { self.init(date?.description) }

  package static func array(_ items: [JSON]) -> JSON {
    JSON(text: "[" + items.map(\.description).joined(separator: ", ") + "]")
  }

  package static func object(_ members: KeyValuePairs<String, JSON>) -> JSON {
    object(members: members.map { ($0.key, $0.value) })
  }

  static func object(members: [(String, JSON)]) -> JSON {
    let texts = members.map { key, value in quoted(key) + ": " + value.description }
    return JSON(text: "{" + texts.joined(separator: ", ") + "}")
  }

  /// Returns this object, which must have members, with more after them.
  package func adding(_ members: KeyValuePairs<String, JSON>) -> JSON {
    JSON(text: description.dropLast() + ", " + Self.object(members).description.dropFirst())
  }

  private static func quoted(_ string: String) -> String {
    var text = "\""
    for scalar in string.unicodeScalars {
      switch scalar {
      case "\"", "\\":
        text += "\\\(scalar)"
      case "\n":
        text += "\\n"
      case "\0"..<" ":
        let hex = String(scalar.value, radix: 16)
        text += "\\u" + String(repeating: "0", count: 4 - hex.count) + hex
      default:
        text.unicodeScalars.append(scalar)
      }
    }
    return text + "\""
  }
}

extension Output {
  /// Writes a JSON array with one item on each line, without holding the whole array in memory.
  package func write(array items: some Sequence<JSON>) throws(FileError) {
    var isEmpty = true
    for item in items {
      try write((isEmpty ? "[\n  " : ",\n  ") + item.description)
      isEmpty = false
    }
    try write(isEmpty ? "[]" : "\n]")
  }
}
