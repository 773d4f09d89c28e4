import HealthBeatModel
import HealthBeatWording
import Platform

/// One row of figures in the details: a measurement, or the time during or before a phase.
struct DetailsRow: Equatable {
  let title: String
  var subtitle: String?
  var value: String?
  /// A second figure under the value.
  var detail: String?

  var spokenText: String {
    [title, value, detail, subtitle].compactMap { $0 }.joined(separator: ", ")
  }
}

extension DetailsRow {
  /// A measurement with its change since the last one of its kind. Calm mode leaves only the kind.
  init(_ saved: Saved<Measurement>, in diary: Diary) {
    let measurement = saved.value
    self.init(title: measurement.kind.title)
    guard diary.settings.calmMode.showsReadings else {
      detail = tr("Hidden")
      return
    }
    value = measurement.text
    let before = diary.records.measurements(on: .earliest...max(.earliest, measurement.date)).last {
      $0.value.kind == measurement.kind && $0.value.moment.sortKey < measurement.moment.sortKey
    }
    subtitle = before.map { Self.changeText(from: $0.value, to: measurement) }
  }

  /// A phase's change and pace, and those of the time before it. There are none without weigh-ins.
  static func comparison(of phase: DiaryEvent, in diary: Diary, today: LocalDate) -> [DetailsRow] {
    guard !diary.history.isEmpty else { return [] }
    let calmMode = diary.showsTrendFigures ? diary.settings.calmMode : .directionOnly
    let text = PhaseText(phase, in: Series(.weight, of: diary), calmMode: calmMode, today: today)
    return [text.during, text.before].map { row in
      DetailsRow(title: row.title, subtitle: row.period, value: row.change, detail: row.pace)
    }
  }

  /// A value that was typed in another unit is converted, and the difference rounded to a tenth.
  private static func changeText(from old: Measurement, to new: Measurement) -> String {
    let difference =
      old.unit == new.unit
      ? new.thousandths - old.thousandths
      : roundedThousandths(new.value - old.metricValue / new.unit.metricSize, step: Figure.tenth)
    let date = old.date.text(omittingYear: new.date.year)
    guard difference != 0 else { return tr("The same as on {date}", date) }
    let number = decimalText(thousandths: abs(difference), mark: Conventions.current.decimalMark)
    let sign = difference < 0 ? "−" : "+"
    return tr("{change} since {date}", sign + new.unit.text(of: number), date)
  }
}
