import Glibc
import HealthBeatApp
import HealthBeatCLI
import Platform

Product.startUp()
signal(SIGXFSZ, SIG_IGN)  // A limit on file size is then a full disk, not a crash.
let words = Array(CommandLine.arguments.dropFirst())
do {
  if DesktopApplication.handles(words) { exit(try DesktopApplication().run(words)) }
  try CommandLineTool.run(words)
} catch {
  exit(CommandLineTool.report(error))
}
