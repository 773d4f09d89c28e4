import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatStore
import HealthBeatWording
import Platform

extension Command {
  static var trend: Command {
    Command(
      name: "trend", summary: tr("Show the trend for each day that has a weigh-in"),
      example: "trend --horizon 60 --json",
      options: [
        Option("method", "adaptive|classic", help: tr("The method, in place of the diary’s own")),
        Option("horizon", "DAYS", help: tr("How far ahead to forecast (default: 30)")), .json,
      ]
    ) { arguments, operations in
      let method = try arguments.choice("method", trendMethods)
      let horizon = try arguments.wholeNumber("horizon", in: 1...3650) ?? 30
      let diary = try operations.verifiedDiary()
      let days = Trend(
        diary.history, method: method ?? diary.settings.trendMethod ?? .adaptive, horizon: horizon
      ).days
      if arguments.has("json") { return try Terminal.print(array: days.lazy.map(\.json)) }
      let titles = [
        tr("Date"), tr("Weight"), tr("Trend"), tr("Smoothed"), tr("Weekly rate"), tr("Forecast"),
      ]
      try Terminal.print(table: [titles] + days.map { $0.cells(in: diary.unit) })
    }
  }
}

/// The words that name a trend method on the command line.
let trendMethods: KeyValuePairs<String, TrendMethod> = ["adaptive": .adaptive, "classic": .classic]

extension Trend.Day {
  fileprivate var json: JSON {
    .object([
      "date": JSON(date),
      "kg": JSON(kilograms),
      "trendKg": JSON(trendKilograms),
      "smoothedKg": JSON(smoothedKilograms),
      "weeklyRateKg": JSON(weeklyRate?.kilograms),
      "weeklyRateErrorKg": JSON(weeklyRate?.errorKilograms),
      "forecastKg": JSON(forecast?.kilograms),
      "forecastLowKg": JSON(forecast?.range.lowerBound),
      "forecastHighKg": JSON(forecast?.range.upperBound),
      "usualLowKg": JSON(usualKilograms?.lowerBound),
      "usualHighKg": JSON(usualKilograms?.upperBound),
      "isTrusted": JSON(isTrusted),
    ])
  }

  fileprivate func cells(in unit: WeightUnit) -> [String] {
    func text(_ kilograms: Double) -> String { Figure(kilograms: kilograms, in: unit).text }
    // A forecast means little until there is a rate.
    let range = weeklyRate == nil ? nil : forecast?.range
    return [
      date.description, text(kilograms), text(trendKilograms), text(smoothedKilograms),
      weeklyRate?.text(in: unit) ?? "",
      range.map { "\(text($0.lowerBound)) – \(text($0.upperBound))" } ?? "",
    ]
  }
}
