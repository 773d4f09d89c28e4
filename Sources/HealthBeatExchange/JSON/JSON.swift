import HealthBeatModel
import Platform

/// A JSON value to write, whose objects keep their order.
package struct JSON: Sendable, CustomStringConvertible {
  package let description: String

  package static let null = JSON(text: "null")

  private init(text: String) { description = text }

  package init(_ number: Int?) { self.init(text: number.map(String.init) ?? "null") }
  package init(_ truth: Bool) { self.init(text: String(truth)) }

  /// Rounded to eleven decimals, which hold any weight in pounds exactly and drop binary noise.
  package init(_ number: Double?) {
    guard let number, number.isFinite else {
      self = .null
      return
    }
    self.init(text: String((number * 1e11).rounded() / 1e11 + 0))
  }

  package init(thousandths: Int?) {
    self.init(text: thousandths.map { decimalText(thousandths: $0) } ?? "null")
  }

  package init(_ string: String?) {
    guard let string else {
      self = .null
      return
    }
    var text = "\""
    for scalar in string.unicodeScalars {
      switch scalar {
      case "\"", "\\": text += "\\\(scalar)"
      case "\n": text += "\\n"
      case "\0"..<" ":
        text += (scalar.value < 16 ? "\\u000" : "\\u00") + String(scalar.value, radix: 16)
      default: text.unicodeScalars.append(scalar)
      }
    }
    self.init(text: text + "\"")
  }

  package init(_ date: LocalDate?) { self.init(date?.description) }

  package static func array(_ items: [JSON]) -> JSON {
    JSON(text: "[" + items.map(\.description).joined(separator: ", ") + "]")
  }

  /// The keys must need no escaping.
  package static func object(_ members: KeyValuePairs<String, JSON>) -> JSON {
    JSON(text: "{" + members.map { "\"\($0)\": \($1.description)" }.joined(separator: ", ") + "}")
  }

  /// An entry as `list` and `export` give it.
  package init(_ id: EntryID, _ weighIn: WeighIn) {
    self = .object([
      "id": JSON(id.description),
      "date": JSON(weighIn.moment.date),
      "time": JSON(weighIn.moment.time?.description),
      "utcOffset": JSON(weighIn.moment.utcOffset?.description),
      "kg": JSON(weighIn.weight.kilograms),
      "weight": JSON(thousandths: weighIn.weight.thousandths),
      "unit": JSON(weighIn.weight.unit.rawValue),
      "bodyFat": JSON(thousandths: weighIn.bodyFat?.thousandths),
      "note": JSON(weighIn.note),
    ])
  }
}

extension Output {
  /// Writes an array of any length, one item a line.
  package func write(array items: some Sequence<JSON>) throws(FileError) {
    var isEmpty = true
    for item in items {
      try write((isEmpty ? "[\n  " : ",\n  ") + item.description)
      isEmpty = false
    }
    try write(isEmpty ? "[]" : "\n]")
  }
}
