import HealthBeatModel
import HealthBeatWording
import Platform

/// What the summary and the goal dialog show of a goal: its words, and the figures for its bar.
struct GoalSummary: Equatable {
  let text: GoalText
  /// How much of the way is done, from 0 to 1. Nil if there is no way to go, as in a band that the
  /// trend started in.
  let fraction: Double?
  /// Where the milestones before the goal are on the way, from 0 to 1.
  let milestoneFractions: [Double]

  init(_ status: GoalStatus, in diary: Diary, today: LocalDate) {
    text = GoalText(status, in: diary, currentYear: today.year)
    fraction = status.progress.flatMap { $0.hasJourney ? $0.fraction : nil }
    milestoneFractions = status.milestones.dropLast().map(\.fraction)
  }

  var title: String { tr("Goal {value}", text.target) }

  /// The arrival at the present pace, followed by what the target date needs.
  var prospects: String? {
    let sentences = [text.outlook, text.neededPace].compactMap { $0 }
    return sentences.isEmpty ? nil : sentences.joined(separator: "\n")
  }

  /// What a screen reader says for the goal.
  var spokenText: String {
    let parts = [
      title, text.remainder, text.share, text.total, text.nextMilestone, text.outlook,
      text.neededPace,
    ]
    return parts.compactMap { $0 }.joined(separator: ", ")
  }
}
