import Glibc
import HealthBeatExchange
import HealthBeatModel
import HealthBeatOperations
import HealthBeatScales
import HealthBeatStore
import HealthBeatWording
import Platform

extension Command {
  static var listenToScales: Command {
    Command(
      name: "listen", summary: tr("Save weigh-ins from the added scales, and print them"),
      example: "scale listen --seconds 60",
      options: [
        Option("seconds", "N", help: tr("How long to listen; until Ctrl+C unless given")), .json,
      ]
    ) { arguments, operations in
      let seconds = try arguments.seconds()
      guard try !operations.scales.scales().isEmpty else {
        throw Failure(
          badInput: tr("No scale has been added.") + " "
            + tr("See “{command}”.", "health-beat scale --help"))
      }
      let household = operations.household
      // A damaged diary is no reason to miss a weigh-in, which waits until it can be saved.
      let unit = (try? operations.unit()) ?? Conventions.current.weightUnit
      let asJSON = arguments.has("json")
      try MainActor.assumeIsolated {
        try ScaleListening(household: household, unit: unit, asJSON: asJSON).run(seconds: seconds)
      }
    }
  }
}

/// One run of `scale listen`. JSON is printed as an array that grows with each weigh-in.
@MainActor
private final class ScaleListening {
  private let household: Household
  private let unit: WeightUnit
  private let asJSON: Bool
  private let waiting = ScaleCommandRun()
  private let keyboard = WorkQueue()
  private lazy var recorder = ScaleRecorder(household: household) { [weak self] in
    self?.receive($0)
  }
  private var hasPrinted = false
  private var isAskingForPasskey = false

  init(household: Household, unit: WeightUnit, asJSON: Bool) {
    self.household = household
    self.unit = unit
    self.asJSON = asJSON
  }

  func run(seconds: Int?) throws {
    // If the reader of our output goes away, the scale must still be let go.
    signal(SIGPIPE, SIG_IGN)
    recorder.start()
    waiting.wait(seconds: seconds)
    recorder.stop()
    CommandLoop.run { !recorder.isBusy }
    for reading in recorder.unwrittenReadings {
      let weight = reading.weight.text(in: unit)
      waiting.warn(tr("{weight} on {date} could not be saved.", weight, reading.moment.text))
    }
    if hasPrinted, asJSON { try Terminal.print("]") }
    try waiting.check()
    if !hasPrinted, asJSON { try Terminal.print("[]") }
    guard recorder.saveFailure == nil else {
      throw Failure(
        tr("Not every weigh-in was saved.") + " "
          + tr("See “{command}”.", "health-beat scale waiting"))
    }
  }

  private func receive(_ event: ScaleRecorder.Event) {
    switch event {
    case .status(let problem): waiting.note(status: problem)
    case .live(let weight, _): waiting.show(weight?.text(in: unit) ?? "")
    case .settled: waiting.show("")
    case .failure(let error): waiting.warn(error.explanation)
    case .passkeyNeeded(let address): askForPasskey(of: address)
    case .outcome(.saved(let saved)):
      print(saved.json, or: saved.line(naming: household.hasEverGrown))
      for warning in saved.warnings { waiting.warn(warning.message) }
    case .outcome(.waiting(let reading)):
      let advice = tr("See “{command}”.", "health-beat scale waiting")
      print(reading.json, or: reading.line(unit: unit) + " " + advice)
    }
  }

  private func print(_ json: JSON, or line: String) {
    waiting.show("")
    do {
      try Terminal.print(asJSON ? (hasPrinted ? ", " : "[ ") + json.description : line)
      hasPrinted = true
    } catch {
      waiting.fail(error)
    }
  }

  private func askForPasskey(of address: BluetoothAddress) {
    waiting.warn(
      tr("Type the number that the scale {address} shows, and press Enter.", address.description))
    guard !isAskingForPasskey else { return }
    isAskingForPasskey = true
    keyboard.run(Self.readPasskey) { [weak self] result in
      self?.isAskingForPasskey = false
      self?.recorder.answer(passkey: try? result.get())
    }
  }

  /// Reads one line. It goes round the C library, whose lock on the input would hold up the exit.
  @Sendable private nonisolated static func readPasskey() -> Int? {
    let longestLine = 100
    var line: [UInt8] = []
    var byte: UInt8 = 0
    while line.count < longestLine, read(STDIN_FILENO, &byte, 1) == 1, byte != UInt8(ascii: "\n") {
      line.append(byte)
    }
    return ScaleListener.passkey(from: String(decoding: line, as: UTF8.self))
  }
}
