import HealthBeatModel
import Platform

/// A person's answers. Each holds only where a file leaves the matter open.
package struct ImportOptions: Sendable {
  package var unit: WeightUnit?
  package var dateOrder: DateOrder?
  /// A heading, or a number that counts from 1. `ImportColumn.option` gives one.
  package var weightColumn: String?
  package var skipsUnusual = false
  /// Times in UTC are moved to it.
  package var zone: Zone
  package var today: LocalDate
  /// Suggested where nothing in the files or the diary speaks for another.
  package var usualUnit = Conventions.current.weightUnit
  package var usualDateOrder: DateOrder =
    Conventions.current.dateOrder == .monthFirst ? .monthFirst : .dayFirst

  package init(zone: Zone, today: LocalDate) { (self.zone, self.today) = (zone, today) }
}

/// What the files leave open. A question stays here once it is answered.
package struct ImportQuestions: Equatable, Sendable {
  package struct Question<Choice: Equatable & Sendable>: Equatable, Sendable {
    package let choices: [Choice]
    /// What the preview has used: the person's answer, or else the likeliest.
    package let answer: Choice
    /// Whether `answer` is only a guess.
    package let isOpen: Bool
    /// The first file that raises the question.
    package let file: String
  }

  package var unit: Question<WeightUnit>?
  package var dateOrder: Question<DateOrder>?
  /// Also there, but not open, where a table has a clear weight column and other usable ones.
  package var weightColumn: Question<ImportColumn>?
}

package struct ImportColumn: Hashable, Sendable {
  /// Counts from 1.
  package let number: Int
  /// Empty where the table has no header.
  package let heading: String

  package var title: String {
    heading.isEmpty ? tr("Column {number}", String(number)) : Problem.excerpt(heading)
  }

  /// The value of `ImportOptions.weightColumn` that chooses this column.
  package var option: String { String(number) }
}
