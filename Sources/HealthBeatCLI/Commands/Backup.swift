var safekeepingCommands: [Command] { [] }
