import HealthBeatModel

/// A number in a cell, and the unit word after it.
struct CellNumber {
  var millionths = 0
  var word = ""
  var hasDecimalMark = false

  var thousandths: Int { (millionths + 500) / 1000 }

  /// Reads a cell's numbers as people type them, and as spreadsheets write them: `8.14E+01`,
  /// `'81.4`, `kg 81,4`, `81.4 (kg)` and `81,400.0`. There is at least one.
  static func scan(_ text: String) throws(InputError) -> [CellNumber] {
    if let plain = CellNumber(plain: text) { return [plain] }
    do {
      return try typed(text)
    } catch .exponent {
      guard let number = Double(String(text.map { $0 == "," ? "." : $0 })), abs(number) < 1e9 else {
        throw .notANumber
      }
      return [CellNumber(millionths: Int((number * 1e6).rounded()))]
    } catch {
      guard text.utf8.count <= 40, let numbers = try? typed(tidied(text)) else { throw error }
      return numbers
    }
  }

  private static func typed(_ text: String) throws(InputError) -> [CellNumber] {
    try TypedQuantity.scan(text).map {
      CellNumber(millionths: $0.millionths, word: $0.word, hasDecimalMark: $0.hasDecimalMark)
    }
  }

  private static func tidied(_ text: String) -> String {
    var number = text.filter { !"'=\"()[]".contains($0) }
    let unit = String(number.prefix(while: \.isLetter))
    if MassUnit(spelling: unit) != nil { number = "\(number.dropFirst(unit.count))\(unit)" }
    // With both marks, the first stands between thousands.
    let marks = number.filter { $0 == "," || $0 == "." }
    guard marks == ",." || marks == ".,",
      let first = number.firstIndex(where: { marks.contains($0) }),
      number[first...].dropFirst().prefix(while: \.isNumber).count == 3
    else { return number }
    number.remove(at: first)
    return number
  }
}

extension CellNumber {
  /// Digits with at most one decimal mark, which is nearly every cell, so it is worth being quick.
  init?(plain text: String) {
    var place = 100_000
    for byte in text.utf8 {
      if byte.isDigit, hasDecimalMark {
        millionths += Int(byte - 48) * place
        place /= 10
      } else if byte.isDigit, millionths < 100_000_000_000_000 {
        millionths = millionths * 10 + Int(byte - 48) * 1_000_000
      } else if byte == .point || byte == .comma, !hasDecimalMark {
        hasDecimalMark = true
      } else {
        return nil
      }
    }
    guard text.utf8.count > (hasDecimalMark ? 1 : 0) else { return nil }
  }
}
