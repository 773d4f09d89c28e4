import Platform

/// A problem, with the file and the line that it is in. It is thrown if it stops the whole import,
/// and listed in the preview if only a row or a file is left out.
package struct FileProblem: ExplainedError, Equatable, Sendable {
  /// The file's path, followed by the name of the archive's member or the workbook's sheet.
  package let file: String
  /// Counts from 1. It is nil if the problem is with the whole file.
  package let line: Int?
  let problem: ImportProblem

  init(_ problem: ImportProblem, in file: String) {
    self.file = file
    self.line = nil
    self.problem = problem
  }

  init(_ lineProblem: LineProblem, in file: String) {
    self.file = file
    self.line = lineProblem.line
    self.problem = lineProblem.problem
  }

  package var isBadInput: Bool { true }

  /// Whether the file might be read if another text encoding were named.
  package var mayBeDueToEncoding: Bool { problem == .noWeights }

  /// What is wrong, without the file and the line.
  package var reason: String { problem.message }

  /// The file, the line and the reason together.
  package var message: String { message(callingFile: file) }

  /// The same as `message`, with another name in place of the file's path.
  package func message(callingFile name: String) -> String {
    guard let line else { return tr("“{text}”: {reason}", name, reason) }
    return tr("“{file}”, line {line}: {reason}", name, String(line), reason)
  }
}

/// Runs `body`. If it throws a problem that names no file, this throws a `FileProblem` in its
/// place.
func attributingProblems<Value>(to file: String, _ body: () throws -> Value) throws -> Value {
  do {
    return try body()
  } catch let problem as ImportProblem {
    throw FileProblem(problem, in: file)
  } catch let problem as LineProblem {
    throw FileProblem(problem, in: file)
  }
}
