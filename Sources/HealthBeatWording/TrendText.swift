import HealthBeatModel
import Platform

// The trend and the goal in words. They are kind, take no side between gain and loss, and give no
// advice.

extension WeeklyRate {
  /// Two decimals of a kilogram are worth about one of a pound.
  package func figure(in unit: WeightUnit) -> Figure {
    Figure(kilograms: kilograms, in: unit, step: unit == .kilograms ? 10 : 100)
  }

  package func text(in unit: WeightUnit) -> String {
    isClear ? tr("{change} a week", figure(in: unit).signedText) : tr("No clear change")
  }
}

extension GoalProgress {
  package func remainderText(in unit: WeightUnit) -> String {
    guard outlook != .reached else { return goal.isBand ? tr("Within the band") : tr("Reached") }
    var rest = Figure(kilograms: abs(remainingKilograms), in: unit)
    rest.thousandths = max(rest.thousandths, 100)
    return tr("{weight} to go", rest.magnitudeText)
  }

  package func outlookText(today: LocalDate) -> String {
    func text(_ date: LocalDate) -> String {
      date.year == today.year ? date.dayAndMonthText : date.text
    }
    return switch outlook {
    case .reached:
      goal.isBand
        ? tr("Your trend is where you want it.") : tr("You have reached your goal. Well done!")
    case .arriving(let earliest, let latest) where earliest == latest:
      tr("At this pace you arrive around {date}.", text(earliest))
    case .arriving(let earliest, let latest?):
      tr("At this pace you arrive between {first} and {last}.", text(earliest), text(latest))
    case .arriving(let earliest, nil):
      tr("At this pace you arrive on {date} at the earliest.", text(earliest))
    case .tooFewWeighIns: tr("A few more weigh-ins will show your pace.")
    case .noRecentWeighIn: tr("Weigh in again to see an arrival date.")
    case .noClearChange: tr("No clear change lately, so there is no date to give.")
    case .movingAway: tr("The trend is heading the other way for now.")
    case .overTwoYears: tr("At this pace the goal is over two years away.")
    }
  }
}
