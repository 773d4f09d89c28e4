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

  package var unit: Question<WeightUnit>?
  package var dateOrder: Question<DateOrder>?
  /// If a table has a clear weight column beside other usable ones, this is present but not open.
  package var weightColumn: Question<ImportColumn>?
}

/// A column of a table, as a person would point it out.
package struct ImportColumn: Hashable, Sendable {
  /// The column's place, counting from 1.
  package let number: Int
  /// It is empty if the table has no header.
  package let heading: String

  /// The heading, or a name such as "Column 3" if there is none.
  package var title: String {
    heading.isEmpty ? tr("Column {number}", String(number)) : heading.excerpt
  }

  /// The value of `ImportOptions.weightColumn` that chooses this column.
  package var option: String { String(number) }
}

/// The person named a weight column that none of the tables has.
struct UnknownWeightColumn: ExplainedError {
  let name: String
  let choices: [ImportColumn]

  var isBadInput: Bool { true }

  var message: String {
    let titles = choices.map(\.title).withoutRepeats().joined(separator: ", ")
    return tr("There is no column of weights “{name}”.", name) + " "
      + tr("Choose one of: {words}.", titles)
  }
}
