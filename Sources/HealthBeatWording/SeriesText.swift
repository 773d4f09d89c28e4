import HealthBeatModel
import Platform

extension SeriesKind {
  /// The series' name for a person. That of the user's own kind is their text.
  package var title: String {
    switch self {
    case .weight: tr("Weight")
    case .bodyFat: tr("Body Fat")
    case .fatMass: tr("Fat Mass")
    case .leanMass: tr("Lean Mass")
    case .waistToHeight: tr("Waist-to-Height")
    case .measurement(let kind): kind.title
    }
  }

  /// The series' name before a figure, such as `Waist 90 cm`.
  package func text(with value: String) -> String {
    self == .weight ? tr("Weight {value}", value) : tr("{series} {value}", title, value)
  }

  /// What its readings are called.
  package var readingsTitle: String { comesFromWeighIns ? tr("Weigh-ins") : tr("Measurements") }

  /// Such as `12 weigh-ins`.
  package func readingsText(count: Int) -> String {
    comesFromWeighIns
      ? trn("{count} weigh-in", "{count} weigh-ins", count)
      : trn("{count} measurement", "{count} measurements", count)
  }
}

extension Series {
  /// A computed value, such as an average, rounded and with its unit.
  package func text(of value: Double) -> String {
    switch unit {
    case .weight(let unit): Figure(kilograms: value * kilogramsPerUnit, in: unit).text
    case .other(let unit): unit.text(of: Self.number(rounded(value), decimals: decimals))
    }
  }

  /// A reading with its unit, as it was typed unless it had to be converted or computed.
  package func text(at index: Int) -> String {
    switch unit {
    case .weight: return weightFigure(at: index)?.text ?? ""
    case .other(let unit):
      let fewestDecimals = if case .measurement = kind { 0 } else { decimals }
      return unit.text(of: Self.number(thousandths(at: index), decimals: fewestDecimals))
    }
  }

  /// A reading as it is shown, or nil unless this is the weight.
  package func weightFigure(at index: Int) -> Figure? {
    guard case .weight(let unit) = unit, case .weighIn(let entry) = source(at: index) else {
      return nil
    }
    return entry.weight.figure(in: unit)
  }

  /// Such as `−1.2 kg`.
  package func text(of change: SeriesChange) -> String {
    guard case .weight(let unit) = unit else { return differenceText(of: change) }
    let body = bodyKilograms(during: change)
    return Figure(change: change.amount * kilogramsPerUnit, ofBody: body, in: unit).signedText
  }

  /// Such as `Trend from 84.2 kg to 81.2 kg`.
  package func startAndEndText(of change: SeriesChange) -> String {
    tr("Trend from {start} to {end}", text(of: change.start), text(of: change.end))
  }

  /// The end less the start as they are shown, so that the reader's own subtraction agrees.
  package func differenceText(of change: SeriesChange) -> String {
    switch unit {
    case .weight(let unit):
      let start = Figure(kilograms: change.start * kilogramsPerUnit, in: unit)
      return (Figure(kilograms: change.end * kilogramsPerUnit, in: unit) - start).signedText
    case .other(let unit):
      return Self.signedText(rounded(change.end) - rounded(change.start), decimals, unit)
    }
  }

  /// One reading less another, as they are shown.
  package func differenceText(from first: Int, to last: Int) -> String {
    if case .other(let unit) = unit {
      return Self.signedText(thousandths(at: last) - thousandths(at: first), decimals, unit)
    }
    guard let start = weightFigure(at: first), let end = weightFigure(at: last) else { return "" }
    return (end - start).signedText
  }

  /// A week's average change, such as `−0.25 kg`. Nil for a period of under a week.
  package func weeklyChangeText(of change: SeriesChange) -> String? {
    guard let perWeek = change.perWeek else { return nil }
    switch unit {
    case .weight(let unit):
      let body = bodyKilograms(during: change)
      return Figure(weeklyChange: perWeek * kilogramsPerUnit, ofBody: body, in: unit).signedText
    case .other(let unit):
      let thousandths = roundedThousandths(perWeek, step: Self.step(decimals: decimals + 1))
      return Self.signedText(thousandths, decimals, unit)
    }
  }

  /// Such as `−0.25 kg a week`. Nil for a period of under a week.
  package func paceText(of change: SeriesChange) -> String? {
    weeklyChangeText(of: change).map { tr("{change} a week", $0) }
  }

  private func bodyKilograms(during change: SeriesChange) -> Double {
    max(change.start, change.end) * kilogramsPerUnit
  }

  private func rounded(_ value: Double) -> Int {
    roundedThousandths(value, step: Self.step(decimals: decimals))
  }

  private static func number(_ thousandths: Int, decimals: Int) -> String {
    let mark = Conventions.current.decimalMark
    let digits = decimalText(thousandths: abs(thousandths), decimals: decimals, mark: mark)
    return thousandths < 0 ? "−" + digits : digits
  }

  private static func signedText(_ thousandths: Int, _ decimals: Int, _ unit: MeasurementUnit)
    -> String
  {
    (thousandths > 0 ? "+" : "") + unit.text(of: number(thousandths, decimals: decimals))
  }
}
