// window-lifetime DIARY_FOLDER IMPORT_FILE ROUNDS [FAULT]
//
// Builds, uses and tears down a diary's pages, dialogs and session ROUNDS times in one real window.
// Then it prints a line "COUNT KIND" for each kind of thing that there are more of than before.
// If the folder holds a household, each round is a switch to the next person instead.
// FAULT is one of `Fault`'s cases, and shows that a mistake of that kind is noticed.
// Tests/EndToEnd/desktop/test_lifetime.py runs this, and gives it a display.

import CAdwaita
import GTKSupport
import Glibc
import HealthBeatApp
import Platform

enum Fault: String {
  /// Keeps each round's diary and pages, and starts a thread that never ends.
  case leak
  case critical
  case missingID = "missing-id"
  case wrongType = "wrong-type"
}

/// The first rounds fill GTK's caches of fonts, icons and styles, and are not counted.
let warmUpRounds = 3

let arguments = CommandLine.arguments
guard arguments.count >= 4, let rounds = Int(arguments[3]) else {
  fatalError("Usage: window-lifetime DIARY_FOLDER IMPORT_FILE ROUNDS [FAULT]")
}
let fault = arguments.dropFirst(4).first.flatMap(Fault.init)

LiveGObjects.startCounting()
Product.startUp()
let application = Application.healthBeat()
application.runSeparately()
try application.register()
let exercise = Exercise(in: application, diaryFolder: arguments[1], importFile: arguments[2])

switch fault {
case .critical: gtk_widget_set_visible(nil, 1)
case .missingID: let _: Label = Interface("field")["nonsense"]
case .wrongType: let _: Label = Interface("field")["field"]
case .leak, nil: break
}

exercise.warmUp(rounds: warmUpRounds)
let before = exercise.censusAtRest()
for round in 0..<rounds { exercise.run(round: round, leaking: fault == .leak) }
for (kind, count) in exercise.censusAtRest() where count > before[kind, default: 0] {
  print(count - before[kind, default: 0], kind)
}
