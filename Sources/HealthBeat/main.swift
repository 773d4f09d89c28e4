import Glibc
import HealthBeatCLI
import Platform

Product.startUp()
exit(CommandLineTool.run(Array(CommandLine.arguments.dropFirst())))
