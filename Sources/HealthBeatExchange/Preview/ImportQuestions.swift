import HealthBeatModel
import Platform

/// What the files of an import leave open. A question is nil if the files settle it. One that the
/// person has answered stays here, so that the answer can be changed.
package struct ImportQuestions: Equatable, Sendable {
  package struct Question<Choice: Equatable & Sendable>: Equatable, Sendable {
    package let choices: [Choice]
    /// What the preview has used: the person's answer, or else the likeliest choice.
    package let answer: Choice
    /// Whether `answer` is only a guess.
    package let isOpen: Bool
    /// The first file that raises the question.
    package let file: String
  }

  package var unit: Question<WrittenUnit>?
  package var dateOrder: Question<DateOrder>?
  package var firstYear: Question<Int>?
  /// It is answered with a `ColumnChoice`, for which the files are read again.
  /// If a table has a clear weight column beside other usable ones, this is present but not open.
  package var weightColumn: Question<ImportColumn>?
}
