import HealthBeatModel
import HealthBeatWording
import Platform

/// Why a file, or one line of it, cannot be read.
struct Problem: Error, Equatable {
  let reason: String
  var line: Int?

  func at(line: Int) -> Problem { Problem(reason: reason, line: self.line ?? line) }
}

// Problems with a whole file.
extension Problem {
  static var noWeights: Problem {
    Problem(
      reason: tr("No weights were found. A table needs a column of dates and one of weights."))
  }

  static var unknownKind: Problem {
    Problem(reason: tr("This kind of file cannot be read. Unpack it, or save it as CSV or .xlsx."))
  }

  static var damaged: Problem {
    Problem(reason: tr("The file is damaged or incomplete. Export or download it again."))
  }

  static var password: Problem {
    Problem(reason: tr("The archive has a password. Unpack it first, and import what is inside."))
  }

  static var nestedArchive: Problem {
    Problem(reason: tr("An archive within an archive is not opened. Unpack the outer one first."))
  }

  static var besideAnExport: Problem {
    Problem(reason: tr("This is not part of the app’s weight history, and was left out."))
  }

  static var newerExport: Problem {
    Problem(reason: tr("A newer Health Beat made this export. Update to import it."))
  }

  static var tooManyRows: Problem {
    Problem(reason: tr("One import can have at most {limit} weigh-ins.", Limits.weighIns.text))
  }

  static func tooLarge(_ limit: String) -> Problem {
    Problem(reason: tr("This is more than {limit} when unpacked, which is the limit.", limit))
  }

  static var lineTooLong: Problem {
    Problem(reason: tr("A line or field is longer than 1 MB, which is the limit."))
  }

  static var nestedTooDeeply: Problem {
    Problem(reason: tr("The data is nested more than 64 levels deep, which is the limit."))
  }
}

// Problems with a row.
extension Problem {
  static var noDate: Problem { Problem(reason: tr("The row has no date.")) }
  static var aboveHeader: Problem { Problem(reason: tr("The row is above the table’s header.")) }

  static var splitDecimal: Problem {
    Problem(reason: tr("A decimal comma seems to split the weight in two. Use a decimal point."))
  }

  static var unclearStones: Problem {
    Problem(reason: tr("The stones and pounds are not clear. Write them like 12 st 11 lb."))
  }

  /// A value that was refused, in front of the reason.
  init(_ error: InputError, in text: String) {
    self.init(reason: tr("“{text}”: {reason}", Self.excerpt(text), error.message))
  }

  /// Enough of a file's text to find it again, on one line.
  static func excerpt(_ text: String) -> String {
    let start = text.unicodeScalars.prefix(60).map {
      $0.properties.generalCategory == .control ? " " : $0
    }
    return String(String.UnicodeScalarView(start))
      + (text.utf8.count > 60 && start.count == 60 ? "…" : "")
  }
}

/// Reads a value, and quotes its text where that fails.
func quoting<Value>(_ text: String, _ read: (String) throws -> Value) throws(Problem) -> Value {
  do {
    return try read(text)
  } catch {
    throw Problem(error as? InputError ?? .notANumber, in: text)
  }
}
